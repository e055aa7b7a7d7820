#include "core/base/drawing/camera.h"

namespace scarp {

PixelRect Camera::visible() const {
    const Pixel first = toPixel(corner);
    const Pixel last = toPixel(corner + screenSize() / zoom);
    return {first.x, first.y, last.x + 1, last.y + 1};
}

void Camera::zoomAt(Point screen, double newZoom) {
    const Point fixed = toLevel(screen);
    zoom = std::clamp(newZoom, minZoom, maxZoom);
    corner = fixed - (screen - screenCorner()) / zoom;
}

void Camera::fit(PixelRect area) {
    const Point room = screenSize() * 0.95;
    zoom = std::clamp(std::min(room.x / area.width(), room.y / area.height()), minZoom, maxZoom);
    if (std::floor(zoom) >= 0.85 * zoom) {
        zoom = std::floor(zoom);
    }
    centerOn({(area.left + area.right) / 2.0, (area.top + area.bottom) / 2.0});
}

void Camera::keepNear(PixelRect area) {
    const Point size = screenSize() / zoom;
    corner = {std::clamp<double>(corner.x, area.left - size.x, area.right),
              std::clamp<double>(corner.y, area.top - size.y, area.bottom)};
}

} // namespace scarp
