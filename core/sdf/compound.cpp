#include "core/sdf/compound.h"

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

/// Adds a modifier to the compounds that it overlaps, and returns whether there were any.
bool joinCompounds(const Object& modifier, std::vector<Compound>& compounds, std::vector<Rectangle>& bounds) {
    const Rectangle reach =
        grown(boundsOf(modifier), modifier.combine == Combine::Blend ? modifier.smoothing / 2 : 0);
    bool joined = false;
    bool joinedMover = false;
    for (std::size_t i = 0; i < compounds.size(); ++i) {
        // A blend in two bodies would hold them apart, unless neither can move.
        const bool moves =
            compounds[i].base.body == BodyType::Dynamic || compounds[i].base.body == BodyType::Kinematic;
        const bool wouldHoldApart = modifier.combine == Combine::Blend && joined && (moves || joinedMover);
        if (!wouldHoldApart && compounds[i].base.hasSurface() && overlap(bounds[i], reach)) {
            compounds[i].modifiers.push_back(modifier);
            bounds[i] = boundsWith(bounds[i], modifier);
            joined = true;
            if (moves) {
                joinedMover = true;
            }
        }
    }
    return joined;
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
        const bool modifies = object.hasSurface() && object.combine != Combine::None;
        const bool joined = modifies && joinCompounds(object, compounds, bounds);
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

Mask maskOf(const Compound& compound, PixelRect clip, double cell, Point origin, double margin) {
    std::vector<Primitive> primitives;
    std::vector<Float2> corners;
    addPrimitives(compound, primitives, corners);
    const Rectangle box = grown(compound.bounds(), margin);
    const Pixel low = toPixel((box.corner - origin) / cell);
    const Pixel high = toPixel((box.corner + box.size() - origin) / cell);
    clip = intersection(clip, {low.x, low.y, high.x + 1, high.y + 1});
    return maskOver(clip.left, clip.right, [&](Mask& mask, int x) {
        for (int y = clip.top; y < clip.bottom;) {
            // The sign cannot change for as far as the distance says.
            const double distance =
                distanceToCompound(primitives, corners, 0, toFloats(origin + Point{x + 0.5, y + 0.5} * cell))
                    .distance -
                margin;
            const int next =
                std::min(y + std::max(static_cast<int>(std::abs(distance) / cell), 1), clip.bottom);
            mask.add({y, distance < 0 ? next : y});
            y = next;
        }
    });
}

} // namespace scarp
