#include "core/api/core/arguments.h"

#include <cstring>

namespace scarp {

namespace {

const std::uint8_t* rowOf(const RgbaView& image, int y) {
    return image.rgba + sizeof(Color) * y * (image.stride > 0 ? image.stride : image.width);
}

std::vector<Point> pointsIn(const Stencil& stencil) {
    std::vector<Point> points(stencil.points.size());
    std::ranges::transform(stencil.points, points.begin(), [](Vec2 point) { return fromPublic(point); });
    return points;
}

Mask maskOfImage(const Stencil& stencil, PixelRect clip, double hardness) {
    const RgbaView& image = stencil.image;
    const PixelRect whole = {0, 0, image.width, image.height};
    const Pixel corner = cornerOf(stencil);
    const PixelRect area = intersection(whole.moved(corner), clip);
    const Point middle = {image.width / 2.0, image.height / 2.0};
    return maskOver(area.left, area.right, [&](Mask& mask, int x) {
        for (int y = area.top; y < area.bottom; ++y) {
            const Pixel at =
                toPixel(middle + (toPoint(Pixel{x, y} - corner) + Point{0.5, 0.5} - middle) * hardness);
            if (whole.contains(at) && rowOf(image, at.y)[sizeof(Color) * at.x + 3] > 127) {
                mask.add({y, y + 1});
            }
        }
    });
}

} // namespace

bool isSane(Area area) {
    return isSane(area.x) && isSane(area.y) && isWithin(area.width, 1, limits::coordinate) &&
           isWithin(area.height, 1, limits::coordinate);
}

bool isSane(const RgbaView& image) {
    return image.rgba != nullptr && std::min(image.width, image.height) >= 1 &&
           std::max(image.width, image.height) <= limits::imageSide &&
           (image.stride == 0 || image.stride >= image.width);
}

bool isSane(const Stencil& stencil) {
    return !stencil.points.empty() && stencil.points.size() <= limits::pathPoints &&
           std::ranges::all_of(stencil.points, [](Vec2 point) { return isSane(point); }) &&
           isWithin(stencil.radius, 0, limits::coordinate) &&
           (stencil.image.rgba == nullptr || isSane(stencil.image));
}

Image fromPublic(const RgbaView& image) {
    Image copy(image.width, image.height);
    for (int y = 0; y < image.height; ++y) {
        std::memcpy(&copy.at({0, y}).r, rowOf(image, y), sizeof(Color) * image.width);
    }
    return copy;
}

Pixel cornerOf(const Stencil& stencil) {
    return toPixel(fromPublic(stencil.points[0]) + Point{0.5, 0.5});
}

Shape shapeOf(const Stencil& stencil) {
    switch (stencil.points.size()) {
    case 1: return Circle{fromPublic(stencil.points[0]), stencil.radius};
    case 2: return Stroke{pointsIn(stencil), stencil.radius};
    default: return Polygon{pointsIn(stencil)};
    }
}

RoundedPolygon roundedPolygonOf(const Stencil& stencil) {
    if (stencil.image.rgba != nullptr) {
        return {pointsOf(
            cornersOf(PixelRect{0, 0, stencil.image.width, stencil.image.height}.moved(cornerOf(stencil))))};
    }
    return roundedPolygon(pointsIn(stencil), stencil.points.size() > 2 ? 0 : stencil.radius);
}

Mask editMaskOf(const Stencil& stencil, PixelRect clip, double hardness) {
    if (stencil.image.rgba != nullptr) {
        return maskOfImage(stencil, clip, hardness);
    }
    Stencil smaller = {stencil.points, stencil.radius / hardness};
    if (stencil.points.size() > 2 && hardness != 1) {
        const Point middle = roundedPolygonOf(stencil).box().center();
        for (Vec2& point : smaller.points) {
            point = toPublic(middle + (fromPublic(point) - middle) / hardness);
        }
    }
    return rasterize(shapeOf(smaller), clip);
}

Mask coverOf(const Stencil& stencil, PixelRect clip) {
    return stencil.image.rgba != nullptr ? maskOfImage(stencil, clip, 1)
                                         : roundedPolygonOf(stencil).cover({}, clip);
}

Stencil Stencil::box(Vec2 center, Vec2 size) {
    const Point low = fromPublic(center) - fromPublic(size) / 2;
    const Point high = fromPublic(center) + fromPublic(size) / 2;
    return polygon({toPublic(low), {high.x, low.y}, toPublic(high), {low.x, high.y}});
}

RgbaView ImageInfo::part(Area area) const noexcept {
    if (!isSane(area) ||
        enclosing(fromPublic(area), {0, 0, width, height}) != PixelRect{0, 0, width, height}) {
        return {};
    }
    return {rowOf({rgba, width, height}, area.y) + sizeof(Color) * area.x, area.width, area.height, width};
}

} // namespace scarp
