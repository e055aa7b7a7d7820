#pragma once

#include "core/shading/pattern.h"

namespace scarp {

/// A material's own colours down one column of the level, before any paint.
class MaterialColumn {
public:
    /// The rows above `trimEnd` are trim.
    MaterialColumn(const Material& material, int x, int trimEnd)
        : material_(material), pattern_(tileOf(material.pattern).data() + x % patternSide * patternSide),
          texture_(material.texture ? &material.texture->image : nullptr), x_(x), trimEnd_(trimEnd) {}

    [[nodiscard]] Color at(int y) const {
        if (material_.pattern == Pattern::Clear && texture_ == nullptr) {
            return {};
        }
        if (y < trimEnd_) {
            return brightened(material_.trimColor, 122 + std::min(trimEnd_ - y, 8) * 2);
        }
        if (texture_ != nullptr) {
            return over(texture_->at({x_ % texture_->width, y % texture_->height}), material_.color);
        }
        return brightened(material_.color, pattern_[y % patternSide]);
    }

private:
    const Material& material_;
    const std::uint8_t* pattern_;
    const Image* texture_;
    int x_;
    int trimEnd_;
};

} // namespace scarp
