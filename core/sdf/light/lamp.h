#pragma once

#include "core/level/lighting.h"
#include "core/sdf/primitive.h"

// What shines, in floats, as shaders/shadows.comp reads it.

namespace scarp {

/// What a colour's channels are multiplied by. It may be over 1.
struct LightColor {
    float r = 0;
    float g = 0;
    float b = 0;

    friend bool operator==(LightColor, LightColor) = default;
    friend LightColor operator+(LightColor a, LightColor c) { return {a.r + c.r, a.g + c.g, a.b + c.b}; }
    friend LightColor operator*(LightColor a, float scale) { return {a.r * scale, a.g * scale, a.b * scale}; }
};

[[nodiscard]] LightColor lightColorOf(Color color, double strength = 1);

/// `color` in that light. Past 1, more light adds less and less, up to twice the colour.
[[nodiscard]] Color litBy(Color color, LightColor light);

/// Light from one place: an object's, a flash, or that of a stretch of glowing ground.
struct Lamp {
    Float2 at;
    Float2 axis; ///< of its cone
    LightColor color;
    float range = 0;
    float radius = 0;      ///< of the disc that shines, which is what makes shadows soft
    float outerCosine = 0; ///< between these two, its cone fades in
    float innerCosine = 0;
    std::int32_t castsShadows = 1;

    friend bool operator==(const Lamp&, const Lamp&) = default;
};

/// In pixels.
[[nodiscard]] Lamp lampOf(const Light& light, Point at, double degrees, Color color);

/// In cells of `step` pixels.
[[nodiscard]] Lamp inCells(Lamp lamp, int step);

/// The share of its light that is left so far away, from 1 to 0.
[[nodiscard]] float falloffOf(const Lamp& lamp, float distance);

/// The same with its cone, at a point.
[[nodiscard]] float shareAt(const Lamp& lamp, Float2 point);

struct Sun {
    static constexpr int reach = 2048; ///< pixels. Nothing that is further away casts a shadow

    Float2 toward;
    LightColor color; ///< black for none
    float spread = 0; ///< how much wider a shadow's edge gets for each pixel of its length

    [[nodiscard]] bool shines() const { return color != LightColor(); }

    friend bool operator==(const Sun&, const Sun&) = default;
};

[[nodiscard]] Sun sunOf(const Lighting& lighting);

/// From 0 to 1, with no corner at either end.
[[nodiscard]] constexpr float smoothed(float share) {
    share = std::clamp(share, 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

} // namespace scarp
