#pragma once

#include "core/level/level.h"

namespace scarp {

/// What a pixel of the ground is made of: which part, and which material. It is stored where a
/// layer's ranges hold their material, and for the first solid layer the two are the same number.
using Surface = MaterialId;

/// A solid layer, or some of one. The solid layers come first, from the back. After them come the rough and
/// the one-way tiles of their tile maps, which collide in other ways than whole tiles do.
struct GroundPart {
    /// Past this many, a tile map is one rough part, with no one-way tiles.
    static constexpr std::size_t most = 127;

    ChunkGrid chunks;
    int cell = 0; ///< 0 unless it is of whole blocks and slopes
    Filter filter = {};
    int layer = 0;               ///< in the level's list
    int solidLayer = 0;          ///< among the solid ones
    std::int64_t tilePixels = 0; ///< those of whole tiles, as a Ground has counted them
};

[[nodiscard]] std::vector<GroundPart> groundPartsOf(const Level& level);

[[nodiscard]] constexpr Surface surfaceFrom(std::size_t part, MaterialId material) {
    return static_cast<Surface>(part * limits::materials + material);
}

[[nodiscard]] constexpr int partOf(Surface surface) {
    return surface / limits::materials;
}

[[nodiscard]] constexpr MaterialId materialIdOf(Surface surface) {
    return static_cast<MaterialId>(surface % limits::materials);
}

[[nodiscard]] const Material& materialOf(const Level& level, Surface surface);
[[nodiscard]] const Layer& layerOf(const Level& level, Surface surface);

/// Whether its layer or its tile is.
[[nodiscard]] bool isOneWay(const Level& level, Surface surface);

/// All that collides: the solid layers flattened into one grid, so that each pixel counts once and layers
/// meet without a seam. Where they overlap, tiles give the surface rather than pixels, and otherwise the
/// layer in front.
class Ground {
public:
    using Part = GroundPart;

    Ground() = default;
    explicit Ground(const Level& level, std::optional<Filter> only = {}) { sync(level, only); }

    /// Catches up with `level`, flattening only the chunks that differ from the last one. With one solid
    /// layer there is nothing to do. With `only`, layers that have another filter count as empty.
    void sync(const Level& level, std::optional<Filter> only = {});

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const ChunkGrid& chunks() const { return chunks_; }
    [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
    [[nodiscard]] std::int64_t solidPixels() const { return solidPixels_; }

    /// About how many tiles, and pixels outside tiles, there are. Exact without tiles.
    [[nodiscard]] std::int64_t cells() const;

    [[nodiscard]] std::optional<Surface> surfaceAt(Pixel pixel) const {
        return materialAt(chunks_, layout_, pixel);
    }

    [[nodiscard]] bool hasTiles() const {
        return std::any_of(parts_.begin(), parts_.end(),
                           [](const Part& part) { return part.tilePixels > 0; });
    }

    /// The size of a surface's tiles, or 0 if it is of a pixel layer.
    [[nodiscard]] int cellOf(Surface surface) const { return parts_[partOf(surface)].cell; }

private:
    [[nodiscard]] ChunkGrid flatten(const std::vector<Part>& parts) const;

    Layout layout_;
    std::vector<Part> parts_;
    ChunkGrid chunks_;
    std::int64_t solidPixels_ = 0;
};

} // namespace scarp
