#pragma once

#include "core/shading/pattern.h"

namespace scarp {

/// A material's own colours down one column of the level, before any paint.
class MaterialColumn {
public:
    /// The rows above `trimEnd` are trim.
    MaterialColumn(const Material& material, int x, int trimEnd)
        : color_(material.color), trimColor_(material.trimColor), trimEnd_(trimEnd) {
        if (material.texture) {
            const Image& image = material.texture->image;
            texture_ = &image.at({x % image.width, 0});
            textureSize_ = {image.width, image.height};
        } else if (material.pattern != Pattern::Clear) {
            pattern_ = tileOf(material.pattern).data() + x % patternSide * patternSide;
        }
    }

    [[nodiscard]] Color at(int y) const {
        if (pattern_ == nullptr && texture_ == nullptr) {
            return {};
        }
        if (y < trimEnd_) {
            return brightened(trimColor_, 122 + std::min(trimEnd_ - y, 8) * 2);
        }
        if (texture_ != nullptr) {
            return over(texture_[y % textureSize_.y * textureSize_.x], color_);
        }
        return brightened(color_, brightnessAt(y));
    }

    /// Whether the rows from `y` down are all the material's colour at the pattern's brightness.
    [[nodiscard]] bool isPatternFrom(int y) const { return pattern_ != nullptr && y >= trimEnd_; }
    [[nodiscard]] std::uint8_t brightnessAt(int y) const { return pattern_[y & (patternSide - 1)]; }

private:
    // Copies, since a write to any colour could alias what a reference leads to.
    Color color_;
    Color trimColor_;
    int trimEnd_;
    const std::uint8_t* pattern_ = nullptr; // this column's; both are null for a clear material
    const Color* texture_ = nullptr;
    Pixel textureSize_;
};

} // namespace scarp
