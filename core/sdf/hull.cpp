#include "core/sdf/hull.h"

#include "core/colliders/convex/convex.h"
#include "core/colliders/outline/chains.h"
#include "core/level/edit/edit.h"

#include <map>

namespace scarp {

// It is drawn as ground on a fine grid, which the colliders already know how to cut into convex polygons.
Tessellation tessellate(const Compound& compound) {
    const Rectangle box = compound.bounds();
    const double extent = std::max(box.width, box.height);
    const double cell = std::max(
        {std::clamp(extent / 512, 0.125, 0.5), extent / 16384, std::sqrt(box.width * box.height) / 8192});
    const Pixel size = toPixel(box.size() / cell) + Pixel{1, 1};
    Level level = newLevel({size.x, size.y, limits::maxChunk}).value();
    editTerrain(level, 0, maskOf(compound, level.layout.bounds(), cell, box.corner), Ink::fill(0));
    const Ground ground(level);

    Tessellation result;
    const auto add = [&](std::vector<std::vector<Point>>& list, std::span<const Pixel> points) {
        std::ranges::transform(points, std::back_inserter(list.emplace_back()),
                               [&](Pixel point) { return box.corner + toPoint(point) * cell; });
    };
    ground.chunks().forEach([&](ChunkCoord at, const Chunk&) {
        for (const ConvexPolygon& polygon : buildConvex(ground, at, 1.5)) {
            add(result.polygons, polygon.points());
        }
    });
    for (const Chain& chain : buildChains(ground, 1.5)) {
        add(result.loops, chain.points);
    }
    return result;
}

Hull hullOf(const Object& object, const Tessellation* combined) {
    if (!object.hasBody()) {
        return {};
    }
    if (combined == nullptr) {
        const auto* circle = std::get_if<Circle>(&object.shape);
        return circle != nullptr ? Hull{circle->radius, {}}
                                 : Hull{0, convexPolygonsOf(movedBy(object.shape, object.center() * -1), 0)};
    }
    Hull hull = {0, combined->polygons};
    for (std::vector<Point>& polygon : hull.polygons) {
        for (Point& corner : polygon) {
            corner = rotated(corner - object.center(), -object.angle);
        }
    }
    return hull;
}

std::vector<Hull> hullsOf(const SharedList<Object>& objects) {
    std::map<std::string, Hull> byId;
    for (const Compound& compound : compoundsOf(objects)) {
        const Tessellation combined = compound.modifiers.empty() ? Tessellation() : tessellate(compound);
        byId[compound.base.id] = hullOf(compound.base, compound.modifiers.empty() ? nullptr : &combined);
    }
    std::vector<Hull> hulls;
    hulls.reserve(objects.size());
    for (const Object& object : objects) {
        hulls.push_back(std::move(byId[object.id]));
    }
    return hulls;
}

} // namespace scarp
