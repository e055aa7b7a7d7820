#pragma once

#include "core/formats/common/draft/placement.h"
#include "core/formats/common/linked_files.h"
#include "core/level/level.h"
#include "core/terrain/chunk_table.h"

namespace scarp {

/// A rectangle of an image, and how to draw it.
struct PlacedArt {
    const Image* image = nullptr;
    PixelRect source;    ///< inside the image
    Placement placement; ///< of the rectangle's own pixels
    Color tint = rgb(0xffffff);
    double opacity = 1;
};

/// The pictures of one layer, drawn one over another. It takes memory only where something shows.
class ArtCanvas {
public:
    ArtCanvas(const Layout& layout, UnpackBudget& budget)
        : layout_(layout), budget_(budget), paint_(layout.chunks()) {}

    /// What is only moved lands on the nearest pixel. Anything else is resampled bilinearly, as in Tiled.
    [[nodiscard]] Result<> draw(const PlacedArt& sprite);

    [[nodiscard]] bool isBlank() const { return used_.empty(); }
    [[nodiscard]] bool hasOverlaps() const { return overlaps_; }
    [[nodiscard]] bool wasClipped() const { return clipped_; } ///< by the level's edge

    /// Gives the layer ground of `material` wherever anything shows, and the paint.
    void moveInto(Layer& layer, MaterialId material);

private:
    Layout layout_;
    UnpackBudget& budget_;
    ChunkTable<std::shared_ptr<Paint>> paint_;
    std::vector<ChunkCoord> used_;
    bool overlaps_ = false;
    bool clipped_ = false;
};

/// Ground wherever the paint has more than this alpha.
[[nodiscard]] ChunkPtr groundUnder(const Paint& paint, int alpha, MaterialId material);

} // namespace scarp
