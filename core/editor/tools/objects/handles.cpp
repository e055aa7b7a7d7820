#include "core/editor/tools/objects/handles.h"

namespace scarp {
namespace {

/// Turning leaves long fractions, which nobody wants to read in a file.
double toHundredths(double value) {
    return std::round(value * 100) / 100;
}

Point toHundredths(Point point) {
    return {toHundredths(point.x), toHundredths(point.y)};
}

ObjectShape resized(const Object& object, Pixel side, Point offset, bool keepProportions) {
    const Rectangle box = boxOf(object.shape);
    const Point local = rotated(offset, -object.angle);
    Point size = {std::max(box.width + side.x * local.x, 1.0), std::max(box.height + side.y * local.y, 1.0)};
    if (keepProportions || isRadial(object.shape)) {
        const double scale =
            std::max(side.x != 0 ? size.x / box.width : 0, side.y != 0 ? size.y / box.height : 0);
        size = box.size() * std::max(scale, 1 / std::min(box.width, box.height));
    }
    const Point grown = size - box.size();
    const Point center = box.center() + rotated(Point{side.x * grown.x, side.y * grown.y} / 2, object.angle);
    return fittedTo(object.shape,
                    {toHundredths(center - size / 2), toHundredths(size.x), toHundredths(size.y)});
}

/// A polygon turns about the middle of its box, so when the box changes, it has to move to stay where it was.
ObjectShape withCornerMoved(const Object& object, std::size_t corner, Point offset) {
    Polygon polygon = std::get<Polygon>(object.shape);
    polygon.points[corner] = polygon.points[corner] + rotated(offset, -object.angle);
    const Point drift = boxOf(polygon).center() - object.center();
    for (Point& point : polygon.points) {
        point = toHundredths(point + rotated(drift, object.angle) - drift);
    }
    return polygon;
}

} // namespace

std::vector<Handle> handlesOf(const Object& object, double screenPixel) {
    const Rectangle box = boxOf(object.shape);
    const auto place = [&](Point local) { return box.center() + rotated(local, object.angle); };
    std::vector<Handle> handles;
    const auto* polygon = std::get_if<Polygon>(&object.shape);
    // A traced collider has so many corners that they would cover its sprite, until it is seen from close by.
    if (polygon != nullptr && object.sprite &&
        2 * (box.width + box.height) < 20 * screenPixel * static_cast<double>(polygon->points.size())) {
        polygon = nullptr;
    }
    if (polygon != nullptr) {
        for (std::size_t i = 0; i < polygon->points.size(); ++i) {
            handles.push_back({{Grip::Kind::Corner, {}, i}, place(polygon->points[i] - box.center())});
        }
        for (std::size_t i = 0; i < polygon->points.size(); ++i) {
            const Point from = polygon->points[i];
            const Point to = polygon->points[(i + 1) % polygon->points.size()];
            if (length(to - from) > 40 * screenPixel) {
                handles.push_back({{Grip::Kind::NewCorner, {}, i}, place((from + to) / 2 - box.center())});
            }
        }
    }
    // The handles stand off from a polygon's own corners, and leave room to take a small object by its
    // middle.
    const double margin = polygon != nullptr ? 12 * screenPixel : 0;
    const Point half = {std::max(box.width / 2 + margin, 12 * screenPixel),
                        std::max(box.height / 2 + margin, 12 * screenPixel)};
    forEachIn(PixelRect{-1, -1, 2, 2}, [&](Pixel side) {
        const bool corner = side.x != 0 && side.y != 0;
        const bool roomy = (side.x == 0 ? half.x : half.y) > 16 * screenPixel;
        if (side != Pixel() && (isRadial(object.shape) ? !corner : corner || roomy)) {
            handles.push_back({{Grip::Kind::Side, side}, place({side.x * half.x, side.y * half.y})});
        }
    });
    handles.push_back({{Grip::Kind::Knob},
                       place(isAimed(object.kind) ? Point{half.x + 40 * screenPixel, 0}
                                                  : Point{0, -half.y - 22 * screenPixel})});
    if (const Light& light = object.light; object.kind == ObjectKind::Light) {
        handles.push_back({{Grip::Kind::Range}, place({light.range, 0})});
        for (const double side : {-0.5, 0.5}) {
            handles.push_back({{Grip::Kind::Cone}, place(rotated({light.range, 0}, side * light.cone))});
        }
    }
    return handles;
}

Object dragged(Object object, const Grip& grip, Point drag, bool constrained) {
    if (grip.kind == Grip::Kind::Side) {
        object.shape = resized(object, grip.side, drag, constrained);
    } else if (grip.kind == Grip::Kind::Corner) {
        object.shape = withCornerMoved(object, grip.corner, drag);
    } else if (grip.kind == Grip::Kind::NewCorner) {
        std::vector<Point>& points = std::get<Polygon>(object.shape).points;
        const Point middle = (points[grip.corner] + points[(grip.corner + 1) % points.size()]) / 2;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(grip.corner) + 1, middle);
        object.shape = withCornerMoved(object, grip.corner + 1, drag);
    } else if (grip.kind == Grip::Kind::Range) {
        object.light.range = std::clamp(std::round(length(drag - object.center())), 1.0, limits::lightRange);
    } else if (grip.kind == Grip::Kind::Cone) {
        const double step = constrained ? 15 : 1;
        const double cone = 2 * std::abs(angleOf(rotated(drag - object.center(), -object.angle)));
        object.light.cone = cone > 352 ? 360 : std::max(std::round(cone / step), 1.0) * step;
    } else {
        const Point arm = drag - object.center();
        const double step = constrained ? 15 : 1;
        // A camera's or a light's knob is on its right, and the others' on top.
        const double degrees = angleOf(isAimed(object.kind) ? arm : Point{-arm.y, arm.x});
        object.angle = std::round(degrees / step) * step;
    }
    return object;
}

ObjectShape withoutCorner(const Object& object, std::size_t corner) {
    const std::vector<Point> outline = outlineOf(object.shape, object.angle);
    Polygon polygon = std::get<Polygon>(
        withCornerMoved(object, corner, outline[(corner + 1) % outline.size()] - outline[corner]));
    polygon.points.erase(polygon.points.begin() + static_cast<std::ptrdiff_t>(corner));
    return polygon;
}

std::vector<Handle> handlesOf(const LevelPath& path, double screenPixel) {
    const std::vector<Point>& points = path.points;
    std::vector<Handle> handles;
    for (std::size_t i = 0; i < points.size(); ++i) {
        handles.push_back({{Grip::Kind::Corner, {}, i}, points[i]});
    }
    for (std::size_t i = 0; i < stretchCount(path); ++i) {
        if (length(points[(i + 1) % points.size()] - points[i]) > 30 * screenPixel) {
            const std::vector<Point> line = stretchOf(path, i);
            handles.push_back({{Grip::Kind::NewCorner, {}, i + 1},
                               (line[(line.size() - 1) / 2] + line[line.size() / 2]) / 2});
        }
    }
    const auto addBeyond = [&](std::size_t place, Point end, Point neighbor) {
        if (!path.loop && end != neighbor) {
            handles.push_back({{Grip::Kind::NewCorner, {}, place},
                               end + (end - neighbor) * (18 * screenPixel / length(end - neighbor))});
        }
    };
    addBeyond(0, points[0], points[1]);
    addBeyond(points.size(), points.back(), points[points.size() - 2]);
    return handles;
}

} // namespace scarp
