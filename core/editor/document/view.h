#pragma once

#include "core/base/drawing/camera.h"
#include "core/editor/overlays/overlay_options.h"

#include <optional>

namespace scarp {

/// How a document is looked at.
struct View {
    Camera camera;
    bool fitted = true;      ///< the camera shows the whole level, and keeps doing so as the window changes
    double displayScale = 1; ///< how much finer than an ordinary display it is
    OverlayOptions overlays;
    bool showsEditingAids = true; ///< hints, fixes, the collider under the pointer, objects on the minimap
    std::optional<double>
        heading; ///< degrees, while the level is seen from inside, and the camera is its map

    [[nodiscard]] bool isInside() const { return heading.has_value(); }

    /// The size of a pixel of an ordinary display, in level pixels.
    [[nodiscard]] double screenPixel() const { return displayScale / camera.zoom; }

    /// What parallax is seen from, or none while it is switched off.
    [[nodiscard]] std::optional<Point> parallaxCenter() const {
        return overlays.parallax ? std::optional(camera.center()) : std::nullopt;
    }
};

} // namespace scarp
