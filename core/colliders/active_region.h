#pragma once

#include "core/terrain/chunk_table.h"

#include <optional>
#include <span>

namespace scarp {

/// Which chunks have colliders: all of them, or those of some rectangles, which may overlap.
class ActiveRegion {
public:
    /// Holds every chunk.
    ActiveRegion() = default;

    /// Holds none of `all` yet.
    explicit ActiveRegion(ChunkRect all) : holders_(ChunkTable<int>(all)) {}

    /// Returns the chunks that have entered or left. It costs those of the rectangles that differ from the
    /// old one at their place in the list. Not for a region that is on everything.
    std::vector<ChunkCoord> moveTo(std::vector<ChunkRect> rects);

    [[nodiscard]] std::span<const ChunkRect> rects() const { return rects_; }
    [[nodiscard]] bool isOnEverything() const { return !holders_; }
    [[nodiscard]] bool holds(ChunkCoord chunk) const { return isOnEverything() || holders_->at(chunk) > 0; }
    [[nodiscard]] bool holdsAll(ChunkRect area) const;
    [[nodiscard]] bool holdsAny(ChunkRect area) const;

    /// The chunks of `area` that it holds.
    [[nodiscard]] std::vector<ChunkCoord> chunksIn(ChunkRect area) const;

private:
    /// Whether any chunk of `area` is held, or if `held` is false, is not.
    [[nodiscard]] bool finds(ChunkRect area, bool held) const;

    std::vector<ChunkRect> rects_;
    std::optional<ChunkTable<int>> holders_; // how many of them each chunk is in
};

} // namespace scarp
