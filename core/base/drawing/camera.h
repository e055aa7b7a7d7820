#pragma once

#include "core/base/geometry.h"

namespace scarp {

struct ScreenUnit;
/// In the framebuffer's own pixels, from its top left, whatever the display's scale.
using ScreenRect = Rect<ScreenUnit>;

/// Which part of the level a viewport shows. Screen and level positions are converted here and nowhere else.
struct Camera {
    static constexpr double minZoom = 1.0 / 256;
    static constexpr double maxZoom = 64;

    ScreenRect viewport;
    Point corner;    ///< the level position at the viewport's top left
    double zoom = 1; ///< screen pixels to a level pixel

    [[nodiscard]] Point toLevel(Point screen) const { return corner + (screen - screenCorner()) / zoom; }
    [[nodiscard]] Point toScreen(Point level) const { return screenCorner() + (level - corner) * zoom; }
    [[nodiscard]] Point screenCorner() const { return {1.0 * viewport.left, 1.0 * viewport.top}; }
    [[nodiscard]] Point screenSize() const { return {1.0 * viewport.width(), 1.0 * viewport.height()}; }
    [[nodiscard]] Point screenCenter() const { return screenCorner() + screenSize() / 2; }
    [[nodiscard]] Point center() const { return toLevel(screenCenter()); } ///< in the level

    /// Every level pixel that shows at all.
    [[nodiscard]] PixelRect visible() const;

    /// Keeps the level position under `screen` where it is.
    void zoomAt(Point screen, double newZoom);
    void centerOn(Point level) { corner = level - screenSize() / (2 * zoom); }

    /// Shows all of `area`, centred, with a little room round it. A zoom just above a whole number becomes
    /// that number, so that pixel art keeps even pixels.
    void fit(PixelRect area);

    /// Pans as little as it takes for the viewport to touch `area`.
    void keepNear(PixelRect area);
};

} // namespace scarp
