#pragma once

#include "core/sdf/light/light_field.h"

// Light on the CPU. It is the reference for shaders/shadows.comp and upsample.comp, which take the same
// steps.

namespace scarp {

/// How far light gets into what it falls on, in cells.
struct LightDepths {
    static constexpr int ofGround = 16; ///< pixels
    static constexpr int ofShapes = 56; ///< pixels

    explicit LightDepths(int step)
        : ground(static_cast<float>(std::max(ofGround / step, 2))),
          shapes(static_cast<float>(std::max(ofShapes / step, 2))) {}

    float ground;
    float shapes;
};

/// What `lamps` and the sun give to a point, in cells. With `facing`, it is what they give to a surface with
/// that normal.
[[nodiscard]] LightColor lightAt(LightField& field, Float2 point, std::span<const Lamp> lamps,
                                 std::optional<Float2> facing = {});

/// All the light on those cells, the ambient too, with white for 1 or more.
[[nodiscard]] Image bakeLight(LightField& field, PixelRect cells);

} // namespace scarp
