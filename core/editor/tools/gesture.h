#pragma once

#include "core/editor/tools/objects/handles.h"
#include "core/editor/tools/tool_options.h"

namespace scarp {

/// What happens between a press and its release, or between a polygon's first click and its last.
struct Gesture {
    ActiveTool options; ///< as they were at the press
    std::vector<Point> points;

    /// The level as it would be if the gesture ended now. None in play, where the level moves on meanwhile.
    std::optional<Level> draft = {};
    std::size_t drafted = 0; ///< how many of the points the draft shows
    bool dragsSelection = false;
    std::optional<Grip> grip = {}; ///< on the selected objects
    bool moved = false;            ///< further than a hand shakes in a click
    bool closed = false;           ///< it was ended by a click on its first corner

    [[nodiscard]] GestureKind kind() const { return options.gesture; }
};

/// Whether it sweeps a brush of `brushSize`.
[[nodiscard]] constexpr bool hasBrush(GestureKind kind) {
    return kind == GestureKind::Stroke || kind == GestureKind::Line;
}

/// Whether every move of the pointer adds a point.
[[nodiscard]] constexpr bool isFreehand(GestureKind kind) {
    return kind == GestureKind::Stroke || kind == GestureKind::Lasso;
}

/// Whether its one point is the pixel that was pressed.
[[nodiscard]] constexpr bool isClick(GestureKind kind) {
    return kind == GestureKind::Flood || kind == GestureKind::Connected || kind == GestureKind::Pick;
}

/// Whether its two points are opposite corners of a box.
[[nodiscard]] constexpr bool spansBox(GestureKind kind) {
    return kind == GestureKind::Rectangle || kind == GestureKind::Ellipse || kind == GestureKind::Drag;
}

/// The box between the first point and the last. On tiles, it takes in the cells that they are in.
[[nodiscard]] Rectangle draggedBox(const ActiveTool& options, std::span<const Point> points);

/// Where a point of the gesture goes for a pointer at `at`. With `from`, it keeps to squares or to 45° from
/// there.
[[nodiscard]] Point placePoint(const ActiveTool& options, Point at, std::optional<Point> from = {});

/// The command `id`, with the gesture's layer and shape as its arguments.
[[nodiscard]] Call callWithShape(std::string id, const Gesture& gesture);

/// The command that the gesture's tool makes of it, or none if its points make no shape yet.
[[nodiscard]] std::optional<Call> callOf(const Workspace& workspace, const Gesture& gesture);

} // namespace scarp
