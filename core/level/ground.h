#pragma once

#include "core/level/level.h"

namespace scarp {

/// What a pixel of the ground is made of: which solid layer, and which material. It is stored where a
/// layer's ranges hold their material, and for the first solid layer the two are the same number.
using Surface = MaterialId;

[[nodiscard]] const Material& materialOf(const Level& level, Surface surface);
[[nodiscard]] const Layer& layerOf(const Level& level, Surface surface);

/// All that collides: the solid layers flattened into one grid, so that each pixel counts once and layers
/// meet without a seam. Where they overlap, the one in front gives the surface.
class Ground {
public:
    Ground() = default;
    explicit Ground(const Level& level) { follow(level); }

    /// Catches up with `level`, flattening only the chunks that differ from the last one.
    /// With one solid layer there is nothing to do.
    void follow(const Level& level);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const ChunkGrid& chunks() const { return chunks_; }
    [[nodiscard]] std::int64_t solidPixels() const { return solidPixels_; }
    [[nodiscard]] std::optional<Surface> surfaceAt(Pixel pixel) const {
        return materialAt(chunks_, layout_, pixel);
    }

private:
    [[nodiscard]] ChunkGrid flatten(const std::vector<ChunkGrid>& layers) const;

    Layout layout_;
    std::vector<ChunkGrid> layers_;
    ChunkGrid chunks_;
    std::int64_t solidPixels_ = 0;
};

} // namespace scarp
