#pragma once

#include "core/level/objects/object.h"

#include <span>

// Signed distance functions: pixels to a shape's edge, negative inside. shaders/scene.glsl has the same ones,
// and reads these structs as they are, which is why they are in floats.

namespace scarp {

struct Float2 {
    float x = 0;
    float y = 0;

    friend bool operator==(Float2, Float2) = default;
    friend Float2 operator+(Float2 a, Float2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Float2 operator-(Float2 a, Float2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Float2 operator*(Float2 a, float scale) { return {a.x * scale, a.y * scale}; }
    friend float dot(Float2 a, Float2 b) { return a.x * b.x + a.y * b.y; }
    friend float length(Float2 a) { return std::sqrt(dot(a, a)); }
};

[[nodiscard]] constexpr Float2 toFloats(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// Every shape is one of four functions, moved and turned.
struct Primitive {
    enum class Function : std::int32_t {
        Box,     ///< with round corners of `radius`: circles and capsules too
        Ring,    ///< from `radius` out to `half.x`
        Star,    ///< with `count` points at `half.x` and notches at `radius`: regular polygons too
        Corners, ///< `count` of them from `first`, about the centre and not yet turned
    };

    Float2 center;
    Float2 axis; ///< the cosine and sine of its angle
    Float2 half;
    float radius = 0;
    float smoothing = 0; ///< 0 subtracts it from the primitive that it follows; more blends it
    Function function = Function::Box;
    std::int32_t first = 0;
    std::int32_t count = 0;
    std::int32_t followers = 0; ///< how many of the next primitives combine with this one

    friend bool operator==(const Primitive&, const Primitive&) = default;
};

/// A polygon's corners are added to `corners`.
[[nodiscard]] Primitive primitiveOf(const Object& object, std::vector<Float2>& corners);

[[nodiscard]] float distanceTo(const Primitive& primitive, std::span<const Float2> corners, Float2 point);

struct Nearest {
    float distance = 0;
    std::int32_t primitive = -1;
};

/// To the primitive at `index` with its followers. Where they combine it may fall short of the true distance,
/// but never goes past it.
[[nodiscard]] Nearest distanceToCompound(std::span<const Primitive> primitives,
                                         std::span<const Float2> corners, std::int32_t index, Float2 point);

} // namespace scarp
