#include "core/sdf/light/lamp.h"

namespace scarp {

LightColor lightColorOf(Color color, double strength) {
    const auto share = [&](std::uint8_t channel) { return static_cast<float>(channel * strength / 255); };
    return {share(color.r), share(color.g), share(color.b)};
}

Color litBy(Color color, LightColor light) {
    const auto lit = [](std::uint8_t channel, float amount) {
        const float excess = std::max(amount - 1, 0.0F);
        const float factor = std::min(amount, 1.0F) + excess / (1 + excess);
        return static_cast<std::uint8_t>(std::min(std::lround(static_cast<float>(channel) * factor), 255L));
    };
    return {lit(color.r, light.r), lit(color.g, light.g), lit(color.b, light.b), color.a};
}

Lamp lampOf(const Light& light, Point at, double degrees, Color color) {
    Lamp lamp = {.at = toFloats(at),
                 .axis = toFloats(directionOf(degrees)),
                 .color = lightColorOf(color, light.strength),
                 .range = static_cast<float>(light.range),
                 .radius = static_cast<float>(1 + 23 * light.softness),
                 .outerCosine = -3, // which every direction is within
                 .innerCosine = -2,
                 .castsShadows = light.shadows ? 1 : 0};
    if (light.isSpot()) {
        const double outer = light.cone / 2;
        const double fade = std::min(outer, 60.0) * (0.1 + 0.8 * light.softness);
        lamp.outerCosine = static_cast<float>(directionOf(outer).x);
        lamp.innerCosine = static_cast<float>(directionOf(outer - fade).x);
    }
    return lamp;
}

Lamp inCells(Lamp lamp, int step) {
    const float scale = 1 / static_cast<float>(step);
    lamp.at = lamp.at * scale;
    lamp.range *= scale;
    lamp.radius = std::max(lamp.radius * scale, 1.0F);
    return lamp;
}

// Like the inverse square near by, and then level as it comes to nothing, so that the range shows no ring.
float falloffOf(const Lamp& lamp, float distance) {
    const float squared = std::min(distance * distance / (lamp.range * lamp.range), 1.0F);
    return (1 - squared) * (1 - squared) / (1 + 2 * squared);
}

float shareAt(const Lamp& lamp, Float2 point) {
    const Float2 away = point - lamp.at;
    const float distance = length(away);
    const float cosine = dot(away, lamp.axis) / std::max(distance, 1e-3F);
    return falloffOf(lamp, distance) *
           smoothed((cosine - lamp.outerCosine) / (lamp.innerCosine - lamp.outerCosine));
}

Sun sunOf(const Lighting& lighting) {
    return {toFloats(directionOf(lighting.sunAngle) * -1), lightColorOf(lighting.sunColor, lighting.sun),
            static_cast<float>(0.005 + 0.075 * lighting.sunSoftness)};
}

} // namespace scarp
