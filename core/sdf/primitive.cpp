#include "core/sdf/primitive.h"

#include <limits>

namespace scarp {
namespace {

/// What a cut leaves that is thinner than twice this is gone. It is more than the distance at which a ray
/// hits.
constexpr float skin = 0.04F;

float cross(Float2 a, Float2 b) {
    return a.x * b.y - a.y * b.x;
}

float distanceToSide(Float2 point, Float2 from, Float2 to) {
    const Float2 along = to - from;
    return length(point - from -
                  along *
                      std::clamp(dot(point - from, along) / std::max(dot(along, along), 1e-12F), 0.0F, 1.0F));
}

/// A rounded box is all that is within `radius` of a smaller sharp one. By symmetry one quadrant will do:
/// there the distance is that past both sides together, or inside, to the nearer side.
float boxDistance(Float2 point, Float2 half, float radius) {
    const Float2 past = {std::abs(point.x) - half.x + radius, std::abs(point.y) - half.y + radius};
    return length(Float2{std::max(past.x, 0.0F), std::max(past.y, 0.0F)}) +
           std::min(std::max(past.x, past.y), 0.0F) - radius;
}

/// Mirrors the point into the wedge between one tip and the next notch, which holds a single side.
float starDistance(Float2 point, float tip, float notch, int count) {
    const double wedge = 180.0 / count;
    const auto fromUp = [](double degrees) {
        const Point direction = directionOf(degrees);
        return Float2{static_cast<float>(direction.y), static_cast<float>(direction.x)};
    };
    const double angle = angleOf({-point.y, std::abs(point.x)});
    const Float2 inWedge =
        fromUp(std::abs(angle - 2 * wedge * std::floor(angle / (2 * wedge) + 0.5))) * length(point);
    const Float2 from = {0, tip};
    const Float2 to = fromUp(wedge) * notch;
    return std::copysign(distanceToSide(inWedge, from, to), cross(to - from, inWedge - from));
}

/// Inside is where a line to the right crosses an odd number of sides.
float polygonDistance(Float2 point, std::span<const Float2> corners) {
    float nearest = std::numeric_limits<float>::max();
    bool inside = false;
    Float2 from = corners.back();
    for (const Float2 to : corners) {
        nearest = std::min(nearest, distanceToSide(point, from, to));
        inside = inside != ((from.y <= point.y) != (to.y <= point.y) &&
                            (cross(to - from, point - from) > 0) == (from.y < to.y));
        from = to;
    }
    return inside ? -nearest : nearest;
}

} // namespace

Primitive primitiveOf(const Object& object, std::vector<Float2>& corners) {
    const Rectangle box = boxOf(object.shape);
    Primitive primitive = {toFloats(box.center()), toFloats(rotated({1, 0}, object.angle)),
                           toFloats(box.size() / 2)};
    primitive.smoothing = object.combine == Combine::Blend ? static_cast<float>(object.smoothing) : 0;
    const auto* parametric = std::get_if<ParametricShape>(&object.shape);
    if (std::holds_alternative<Polygon>(object.shape) ||
        (parametric != nullptr && parametric->form == ParametricShape::Form::Triangle)) {
        primitive.function = Primitive::Function::Corners;
        primitive.first = static_cast<std::int32_t>(corners.size());
        for (const Point corner : outlineOf(object.shape, 0)) {
            corners.push_back(toFloats(corner - box.center()));
            ++primitive.count;
        }
    } else if (parametric == nullptr) {
        primitive.radius = std::holds_alternative<Circle>(object.shape) ? primitive.half.x : 0;
    } else if (!parametric->isRadial()) {
        primitive.radius = static_cast<float>(parametric->cornerRadius());
    } else {
        primitive.function = parametric->form == ParametricShape::Form::Ring ? Primitive::Function::Ring
                                                                             : Primitive::Function::Star;
        primitive.count = parametric->count;
        // A regular polygon is a star whose notches are the middles of its sides.
        primitive.radius = static_cast<float>(parametric->form == ParametricShape::Form::Regular
                                                  ? box.width / 2 * directionOf(180.0 / parametric->count).x
                                                  : parametric->inner);
    }
    return primitive;
}

float distanceTo(const Primitive& primitive, std::span<const Float2> corners, Float2 point) {
    const Float2 offset = point - primitive.center;
    const Float2 local = {dot(offset, primitive.axis), cross(primitive.axis, offset)};
    switch (primitive.function) {
    case Primitive::Function::Box: return boxDistance(local, primitive.half, primitive.radius);
    case Primitive::Function::Ring:
        return std::max(length(local) - primitive.half.x, primitive.radius - length(local));
    case Primitive::Function::Star:
        return starDistance(local, primitive.half.x, primitive.radius, primitive.count);
    default: return polygonDistance(local, corners.subspan(primitive.first, primitive.count));
    }
}

// Where a cut is flush with a face, the two distances cancel, and the greater is 0 on a skin of no thickness.
// Their mean is minus half the thickness that is left, so a third term lifts that skin clear and moves no
// face.
//
// A blend takes a parabola off the lesser distance where the two are within `smoothing` of each other. Its
// slope is a weighted mean of theirs, so it changes no faster than a true distance, and a step by it is safe.
Nearest distanceToCompound(std::span<const Primitive> primitives, std::span<const Float2> corners,
                           std::int32_t index, Float2 point) {
    Nearest nearest = {distanceTo(primitives[index], corners, point), index};
    for (std::int32_t i = index + 1; i <= index + primitives[index].followers; ++i) {
        const float other = distanceTo(primitives[i], corners, point);
        if (const float smoothing = primitives[i].smoothing; smoothing == 0) {
            nearest.distance = std::max({nearest.distance, -other, (nearest.distance - other) / 2 + skin});
        } else {
            const float overlap = std::max(smoothing - std::abs(nearest.distance - other), 0.0F);
            nearest = {std::min(nearest.distance, other) - overlap * overlap / (4 * smoothing),
                       other < nearest.distance ? i : nearest.primitive};
        }
    }
    return nearest;
}

} // namespace scarp
