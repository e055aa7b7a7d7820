#include "core/sdf/compound.h"

#include "core/colliders/chains.h"
#include "core/colliders/convex.h"
#include "core/level/edit.h"

#include <map>

namespace scarp {
namespace {

Rectangle grown(const Rectangle& box, double by) {
    return {box.corner - Point{by, by}, box.width + 2 * by, box.height + 2 * by};
}

Rectangle boundsOf(const Object& object) {
    const Rectangle box = boxOf(object.shape);
    const Point axis = rotated({1, 0}, isRadial(object.shape) ? 0 : object.angle);
    const Point size = {std::abs(axis.x) * box.width + std::abs(axis.y) * box.height,
                        std::abs(axis.y) * box.width + std::abs(axis.x) * box.height};
    return {box.center() - size / 2, size.x, size.y};
}

bool overlap(const Rectangle& a, const Rectangle& b) {
    const Point apart = a.center() - b.center();
    return 2 * std::abs(apart.x) <= a.width + b.width && 2 * std::abs(apart.y) <= a.height + b.height;
}

/// A blend swells by a quarter of its smoothing at most.
Rectangle boundsWith(const Rectangle& bounds, const Object& modifier) {
    const Rectangle added = boundsOf(modifier);
    return modifier.combine != Combine::Blend
               ? bounds
               : grown(boxOf(Polygon{{bounds.corner, bounds.corner + bounds.size(), added.corner,
                                      added.corner + added.size()}}),
                       modifier.smoothing / 4);
}

} // namespace

Rectangle Compound::bounds() const {
    Rectangle box = boundsOf(base);
    for (const Object& modifier : modifiers) {
        box = boundsWith(box, modifier);
    }
    return box;
}

std::vector<Compound> compoundsOf(const SharedList<Object>& objects) {
    std::vector<Compound> compounds;
    std::vector<Rectangle> bounds;
    for (const Object& object : objects) {
        const bool modifies = object.isMatter() && object.combine != Combine::None;
        const Rectangle reach =
            grown(boundsOf(object), object.combine == Combine::Blend ? object.smoothing / 2 : 0);
        bool joined = false;
        bool joinedMover = false;
        for (std::size_t i = 0; modifies && i < compounds.size(); ++i) {
            // A blend in two bodies would hold them apart, unless neither can move.
            const bool moves = compounds[i].base.body == BodyType::Dynamic;
            const bool free = object.combine == Combine::Subtract || !joined || (!moves && !joinedMover);
            if (free && compounds[i].base.isMatter() && overlap(bounds[i], reach)) {
                joinedMover = joinedMover || moves;
                compounds[i].modifiers.push_back(object);
                bounds[i] = boundsWith(bounds[i], object);
                joined = true;
            }
        }
        if (!modifies || (!joined && object.combine == Combine::Blend)) {
            compounds.push_back({object, {}});
            bounds.push_back(boundsOf(object));
        }
    }
    return compounds;
}

void addPrimitives(const Compound& compound, std::vector<Primitive>& primitives,
                   std::vector<Float2>& corners) {
    primitives.push_back(primitiveOf(compound.base, corners));
    primitives.back().followers = static_cast<std::int32_t>(compound.modifiers.size());
    for (const Object& modifier : compound.modifiers) {
        primitives.push_back(primitiveOf(modifier, corners));
    }
}

Mask maskOf(const Compound& compound, PixelRect clip, double cell, Point origin) {
    std::vector<Primitive> primitives;
    std::vector<Float2> corners;
    addPrimitives(compound, primitives, corners);
    const Rectangle box = compound.bounds();
    const Pixel low = toPixel((box.corner - origin) / cell);
    const Pixel high = toPixel((box.corner + box.size() - origin) / cell);
    clip = intersection(clip, {low.x, low.y, high.x + 1, high.y + 1});
    return maskOver(clip.left, clip.right, [&](Mask& mask, int x) {
        for (int y = clip.top; y < clip.bottom;) {
            // The sign cannot change for as far as the distance says.
            const double distance =
                distanceToCompound(primitives, corners, 0, toFloats(origin + Point{x + 0.5, y + 0.5} * cell))
                    .distance;
            const int next =
                std::min(y + std::max(static_cast<int>(std::abs(distance) / cell), 1), clip.bottom);
            mask.add({y, distance < 0 ? next : y});
            y = next;
        }
    });
}

// It is drawn as ground on a fine grid, which the colliders already know how to cut into convex pieces.
Tessellation tessellate(const Compound& compound) {
    const Rectangle box = compound.bounds();
    const double extent = std::max(box.width, box.height);
    const double cell = std::max(
        {std::clamp(extent / 512, 0.125, 0.5), extent / 16384, std::sqrt(box.width * box.height) / 8192});
    const Pixel size = toPixel(box.size() / cell) + Pixel{1, 1};
    Level level = newLevel({size.x, size.y, limits::largestChunk}).value();
    editTerrain(level, 0, maskOf(compound, level.layout.bounds(), cell, box.corner), Ink::fill(0));
    const Ground ground(level);

    Tessellation result;
    const auto add = [&](std::vector<std::vector<Point>>& list, std::span<const Pixel> points) {
        std::ranges::transform(points, std::back_inserter(list.emplace_back()),
                               [&](Pixel point) { return box.corner + toPoint(point) * cell; });
    };
    ground.chunks().forEach([&](ChunkCoord at, const Chunk&) {
        for (const ConvexPolygon& polygon : buildConvex(ground, at, 1.5)) {
            add(result.pieces, polygon.points());
        }
    });
    for (const Chain& chain : buildChains(ground, 1.5)) {
        add(result.loops, chain.points);
    }
    return result;
}

Hull hullOf(const Object& object, const Tessellation* combined) {
    if (object.isMarker()) {
        return {};
    }
    if (combined == nullptr) {
        const auto* circle = std::get_if<Circle>(&object.shape);
        return circle != nullptr ? Hull{circle->radius, {}}
                                 : Hull{0, piecesOf(movedBy(object.shape, object.center() * -1), 0)};
    }
    Hull hull = {0, combined->pieces};
    for (std::vector<Point>& piece : hull.pieces) {
        for (Point& corner : piece) {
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
