#pragma once

#include "core/base/drawing/image.h"
#include "core/level/level.h"
#include "core/terrain/shape.h"

namespace scarp {

enum class TintMode : std::uint8_t {
    Blend,   ///< over the paint that is there
    Replace, ///< instead of it
    Remove,  ///< so that the material shows again
};

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(TintMode /*tag*/) {
    return {"blend", "replace", "remove"};
}

struct Tint {
    Color color = rgb(0xd94f3d);
    TintMode mode = TintMode::Blend;
    double opacity = 1;
    double softness = 0; ///< how much of a circle's or a stroke's radius fades out

    static void fields(auto& self, auto&& visit) {
        visit("color", self.color);
        visit("mode", self.mode);
        visit("opacity", self.opacity, FieldInfo{.range = {0, 1}});
        visit("softness", self.softness, FieldInfo{.range = {0, 1}});
    }
};

/// Colours the ground under a shape, within `clip` and outside `spared`. Ranges, and so colliders, stay as
/// they are. A stroke that crosses itself paints each pixel once.
void tintTerrain(Level& level, std::size_t layer, const Shape& shape, PixelRect clip, const Tint& tint,
                 const Mask& spared = {});

/// The same under masks that lie each inside the one before, and fade out towards the first. They must be
/// inside the level.
void tintRings(Level& level, std::size_t layer, std::vector<Mask> rings, const Tint& tint,
               const Mask& spared = {});

/// Gives the pixels of `mask` the colours of a picture with its corner at `corner`, and makes them opaque.
void paintPicture(Level& level, std::size_t layer, const Mask& mask, const Image& picture, Pixel corner);

/// So that its materials show.
[[nodiscard]] Level withoutPaint(Level level);

} // namespace scarp
