#include "core/level/objects/object_shape.h"

#include "core/base/drawing/draw_list.h"
#include "core/base/limits.h"

#include <limits>

namespace scarp {
namespace {

/// In pixels. Points that are closer than this to a line are on it.
constexpr double hair = 1e-4;

double turnAt(Point a, Point b, Point c) {
    return cross(b - a, c - b);
}

bool sidesMeet(Point a, Point b, Point c, Point d) {
    return (turnAt(a, b, c) * turnAt(a, b, d) < 0 && turnAt(c, d, a) * turnAt(c, d, b) < 0) ||
           std::min({distanceToSegment(a, c, d), distanceToSegment(b, c, d), distanceToSegment(c, a, b),
                     distanceToSegment(d, a, b)}) < hair;
}

/// A spike that doubles back on itself goes too.
void dropStraightCorners(std::vector<Point>& points) {
    for (std::size_t i = 0, kept = 0; kept < points.size() && points.size() >= 3; i %= points.size()) {
        const Point before = points[(i + points.size() - 1) % points.size()];
        const Point after = points[(i + 1) % points.size()];
        if (std::abs(turnAt(before, points[i], after)) <=
            hair * std::max(length(points[i] - before), length(after - points[i]))) {
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
            kept = 0;
        } else {
            ++i;
            ++kept;
        }
    }
}

std::vector<Point> cornersOf(const ParametricShape& parametric) {
    const Rectangle box = boxOf(parametric);
    const Point half = box.size() / 2;
    std::vector<Point> points;
    if (parametric.form == ParametricShape::Form::Ring) {
        points = ellipsePoints({}, half);
    } else if (parametric.form == ParametricShape::Form::Triangle) {
        points = {{0, -half.y}, half, {-half.x, half.y}};
    } else if (parametric.isRadial()) {
        const int count = parametric.count * (parametric.form == ParametricShape::Form::Star ? 2 : 1);
        for (int i = 0; i < count; ++i) {
            points.push_back(
                rotated({0, parametric.form == ParametricShape::Form::Star && i % 2 == 1 ? -parametric.inner
                                                                                         : -half.x},
                        360.0 * i / count));
        }
    } else {
        const double radius = parametric.cornerRadius();
        const int steps = std::clamp(static_cast<int>(2 * std::sqrt(radius)), 2, 32);
        constexpr std::array<Point, 4> quarters = {{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Point center = {quarters[quarter].x * (half.x - radius),
                                  quarters[quarter].y * (half.y - radius)};
            for (int step = 0; step <= steps; ++step) {
                points.push_back(center + rotated({radius, 0}, 90 * (quarter + 1.0 * step / steps)));
            }
        }
    }
    dropStraightCorners(points);
    for (Point& point : points) {
        point = point + box.center();
    }
    return points;
}

bool isConvex(const std::vector<Point>& corners) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (turnAt(corners[i], corners[(i + 1) % corners.size()], corners[(i + 2) % corners.size()]) <= 0) {
            return false;
        }
    }
    return true;
}

} // namespace

bool isRadial(const ObjectShape& shape) {
    const auto* parametric = std::get_if<ParametricShape>(&shape);
    return parametric != nullptr ? parametric->isRadial() : std::holds_alternative<Circle>(shape);
}

Rectangle boxOf(const ObjectShape& shape) {
    if (const auto* parametric = std::get_if<ParametricShape>(&shape)) {
        return {parametric->isRadial() ? parametric->at - parametric->size / 2 : parametric->at,
                parametric->size.x, parametric->size.y};
    }
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        return {circle->center - Point{1, 1} * circle->radius, 2 * circle->radius, 2 * circle->radius};
    }
    if (const auto* rectangle = std::get_if<Rectangle>(&shape)) {
        return *rectangle;
    }
    const std::vector<Point>& points = std::get<Polygon>(shape).points;
    Point low = points.front();
    Point high = low;
    for (const Point point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low, high.x - low.x, high.y - low.y};
}

ObjectShape fittedTo(const ObjectShape& shape, const Rectangle& box) {
    if (const auto* parametric = std::get_if<ParametricShape>(&shape)) {
        const double side = std::max(box.width, box.height);
        return parametric->isRadial() ? ParametricShape{parametric->form,
                                                        box.center(),
                                                        {side, side},
                                                        parametric->inner * side / parametric->size.x,
                                                        parametric->count}
                                      : ParametricShape{parametric->form, box.corner, box.size(),
                                                        parametric->inner, parametric->count};
    }
    if (std::holds_alternative<Circle>(shape)) {
        return Circle{box.center(), std::max(box.width, box.height) / 2};
    }
    if (std::holds_alternative<Rectangle>(shape)) {
        return box;
    }
    const Rectangle old = boxOf(shape);
    Polygon polygon = std::get<Polygon>(shape);
    for (Point& point : polygon.points) {
        const Point from = point - old.corner;
        point = box.corner + Point{from.x * box.width / old.width, from.y * box.height / old.height};
    }
    return polygon;
}

ObjectShape scaledBy(const ObjectShape& shape, Point factor) {
    const Rectangle box = boxOf(shape);
    const Point center = box.center();
    const Point size = {std::clamp<double>(box.width * std::abs(factor.x), 1, limits::levelSide),
                        std::clamp<double>(box.height * std::abs(factor.y), 1, limits::levelSide)};
    ObjectShape scaled = size == box.size() ? shape : fittedTo(shape, {center - size / 2, size.x, size.y});
    if (auto* polygon = std::get_if<Polygon>(&scaled)) {
        for (Point& point : polygon->points) {
            point = {factor.x < 0 ? 2 * center.x - point.x : point.x,
                     factor.y < 0 ? 2 * center.y - point.y : point.y};
        }
        if ((factor.x < 0) != (factor.y < 0)) {
            std::ranges::reverse(polygon->points);
        }
    }
    return scaled;
}

ObjectShape centered(const ObjectShape& shape) {
    const Point center = boxOf(shape).center();
    return length(center) < 1e-9 ? shape : movedBy(shape, center * -1);
}

bool areNearlyEqual(const ObjectShape& a, const ObjectShape& b) {
    const auto isNear = [](Point p, Point q) { return length(p - q) < 100 * hair; };
    if (a.index() != b.index() || !isNear(boxOf(a).corner, boxOf(b).corner) ||
        !isNear(boxOf(a).size(), boxOf(b).size())) {
        return false;
    }
    if (const auto* polygon = std::get_if<Polygon>(&a)) {
        return std::ranges::equal(polygon->points, std::get<Polygon>(b).points, isNear);
    }
    const auto* first = std::get_if<ParametricShape>(&a);
    const auto* second = std::get_if<ParametricShape>(&b);
    return first == nullptr || (first->form == second->form && first->count == second->count &&
                                isNear({first->inner, 0}, {second->inner, 0}));
}

ObjectShape movedBy(ObjectShape shape, Point offset) {
    if (auto* circle = std::get_if<Circle>(&shape)) {
        circle->center = circle->center + offset;
    } else if (auto* rectangle = std::get_if<Rectangle>(&shape)) {
        rectangle->corner = rectangle->corner + offset;
    } else if (auto* parametric = std::get_if<ParametricShape>(&shape)) {
        parametric->at = parametric->at + offset;
    } else {
        for (Point& point : std::get<Polygon>(shape).points) {
            point = point + offset;
        }
    }
    return shape;
}

std::vector<Point> outlineOf(const ObjectShape& shape, double degrees) {
    const Rectangle box = boxOf(shape);
    if (std::holds_alternative<Circle>(shape)) {
        return ellipsePoints(box.center(), box.size() / 2);
    }
    std::vector<Point> points = {box.corner, box.corner + Point{box.width, 0}, box.corner + box.size(),
                                 box.corner + Point{0, box.height}};
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        points = polygon->points;
    } else if (const auto* parametric = std::get_if<ParametricShape>(&shape)) {
        points = cornersOf(*parametric);
    }
    if (degrees != 0) {
        for (Point& point : points) {
            point = box.center() + rotated(point - box.center(), degrees);
        }
    }
    return points;
}

double distanceTo(const ObjectShape& shape, double degrees, Point point) {
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        return length(point - circle->center) - circle->radius;
    }
    if (const auto* ring = std::get_if<ParametricShape>(&shape);
        ring != nullptr && ring->form == ParametricShape::Form::Ring) {
        const double out = length(point - ring->at);
        return std::max(out - ring->size.x / 2, ring->inner - out);
    }
    const std::vector<Point> points = outlineOf(shape, degrees);
    double nearest = std::numeric_limits<double>::infinity();
    bool inside = false;
    Point from = points.back();
    for (const Point to : points) {
        nearest = std::min(nearest, distanceToSegment(point, from, to));
        if ((from.y <= point.y) != (to.y <= point.y) && (turnAt(from, to, point) > 0) == (from.y < to.y)) {
            inside = !inside;
        }
        from = to;
    }
    return inside ? -nearest : nearest;
}

Result<Polygon> cleanPolygon(const Polygon& polygon) {
    if (polygon.points.size() > limits::objectCorners) {
        return fail("an object can have at most {} corners, not {}", limits::objectCorners,
                    polygon.points.size());
    }
    std::vector<Point> points = polygon.points;
    dropStraightCorners(points);
    const std::size_t count = points.size();
    double area = 0;
    for (std::size_t i = 0; i < count; ++i) {
        area += cross(points[i] - points[0], points[(i + 1) % count] - points[0]) / 2;
        for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j) {
            if (sidesMeet(points[i], points[i + 1], points[j], points[(j + 1) % count])) {
                return fail("the polygon touches or crosses itself, on the side that begins at [{}, {}]",
                            points[i].x, points[i].y);
            }
        }
    }
    if (std::abs(area) < 0.5) {
        return fail("the polygon has no area; it needs at least half a pixel");
    }
    if (area < 0) {
        std::reverse(points.begin(), points.end());
    }
    return Polygon{std::move(points)};
}

Result<> checkExtent(const ObjectShape& shape) {
    const Rectangle box = boxOf(shape);
    if (std::min(box.width, box.height) < 1 - hair || std::max(box.width, box.height) > limits::levelSide) {
        return fail("an object must be 1 to {} pixels across, not {} by {}", limits::levelSide, box.width,
                    box.height);
    }
    if (std::max(std::abs(box.center().x), std::abs(box.center().y)) > limits::coordinate / 2) {
        return fail("an object's centre must be within {} pixels of the origin", limits::coordinate / 2);
    }
    return {};
}

std::vector<std::vector<Point>> convexPolygonsOf(const ObjectShape& shape, double degrees) {
    constexpr std::size_t maxCorners = 8;
    const std::vector<Point> outline = outlineOf(shape, degrees);
    std::vector<std::vector<Point>> polygons;
    if (const auto* ring = std::get_if<ParametricShape>(&shape);
        ring != nullptr && ring->form == ParametricShape::Form::Ring) {
        const auto inside = [&](Point point) {
            return ring->at + (point - ring->at) * (2 * ring->inner / ring->size.x);
        };
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point next = outline[(i + 1) % outline.size()];
            polygons.push_back({outline[i], next, inside(next), inside(outline[i])});
        }
    } else if (isConvex(outline)) {
        for (std::size_t first = 1; first + 1 < outline.size(); first += maxCorners - 2) {
            const auto slice =
                std::span(outline).subspan(first, std::min(maxCorners - 1, outline.size() - first));
            polygons.emplace_back(slice.begin(), slice.end()).push_back(outline[0]);
        }
    } else {
        for (const std::array<Point, 3>& triangle : trianglesOf(outline)) {
            polygons.emplace_back(triangle.begin(), triangle.end());
        }
    }
    return polygons;
}

std::vector<std::array<Point, 3>> trianglesOf(std::vector<Point> corners) {
    std::vector<std::array<Point, 3>> triangles;
    for (std::size_t i = 0, tried = 0; corners.size() >= 3 && tried < corners.size(); i %= corners.size()) {
        const Point a = corners[(i + corners.size() - 1) % corners.size()];
        const Point b = corners[i];
        const Point c = corners[(i + 1) % corners.size()];
        const auto intrudes = [&](Point p) {
            return p != a && p != b && p != c &&
                   std::min({turnAt(a, b, p), turnAt(b, c, p), turnAt(c, a, p)}) >= 0;
        };
        const double turn = turnAt(a, b, c);
        if (turn < 0 || (turn > 0 && std::any_of(corners.begin(), corners.end(), intrudes))) {
            ++i;
            ++tried;
            continue;
        }
        if (turn > 0) {
            triangles.push_back({a, b, c});
        }
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
        tried = 0;
    }
    return triangles;
}

} // namespace scarp
