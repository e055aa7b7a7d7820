#pragma once

#include "core/editor/overlays/flatland_options.h"
#include "core/editor/overlays/joint_drawing.h"
#include "core/editor/tools/gesture.h"
#include "core/editor/tools/objects/object_finder.h"
#include "core/editor/tools/objects/selected_objects.h"
#include "core/editor/tools/objects/target_pick.h"
#include "core/play/toy.h"

namespace scarp {

/// A right click in the view, for which the interface opens a menu.
struct ViewMenu {
    Point at;                             ///< in level pixels
    std::optional<Call> deletePoint = {}; ///< if it was on a corner of a polygon or a point of a path
};

/// The options, and what the pointer is doing.
struct ToolState : ToolOptions {
    std::optional<Point> pointer; ///< in level pixels, while it is over the viewport or dragging
    bool constrained = false;     ///< Shift is held
    bool singlesOut = false;      ///< Ctrl is held, so a click takes one member of a group
    std::optional<Gesture> gesture;
    std::optional<TargetPick> pick;
    std::optional<ViewMenu> menu;   ///< until it closes
    std::optional<Point> lastPoint; ///< where the last stroke ended, for Shift+click

    bool holdsToy = false; ///< in play: the pointer works `toy`, and not `tool`
    Toy toy = Toy::Blast;
    int blastRadius = 40; ///< pixels
    FlatlandOptions flatland;

    // Caches, which bring themselves up to date when they are asked.
    mutable ObjectFinder finder;
    mutable JointCache joints;
    mutable std::shared_ptr<const SelectedObjects> selected; ///< see selectedOf()
};

} // namespace scarp
