#pragma once

#include "core/terrain/layout.h"

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <vector>

namespace scarp {

/// Which chunks have colliders: all of a level of ordinary size, and of a streamed one only those near
/// certain places.
class ActiveRegion {
public:
    /// Above this many pixels, a level is streamed.
    static constexpr std::int64_t maxPixels = std::int64_t{8192} * 4096;

    /// Chunks come and go in square blocks of at most this many pixels along a side.
    static constexpr int blockPixels = 256;

    /// Its budget.
    static constexpr std::size_t maxBlocks = 2048;
    static constexpr std::int64_t maxShapes = 1'000'000;

    /// Where colliders are wanted, the most urgent first. None is everywhere.
    using Areas = std::optional<std::span<const PixelRect>>;

    [[nodiscard]] static bool isStreamed(const Layout& layout) { return layout.bounds().area() > maxPixels; }

    /// Holds every chunk.
    ActiveRegion() = default;

    /// Holds those of `areas` that fit in the budget, which are taken in order. With the room that is left it
    /// keeps what `before` had close to them, so that nothing comes and goes with every small move.
    ActiveRegion(const Layout& layout, std::span<const PixelRect> areas, const ActiveRegion& before,
                 const std::function<std::int64_t(ChunkCoord)>& shapesIn);

    [[nodiscard]] bool isOnEverything() const { return side_ == 0; }
    [[nodiscard]] bool holds(ChunkCoord chunk) const;
    [[nodiscard]] bool holdsAll(ChunkRect area) const;
    [[nodiscard]] bool holdsAny(ChunkRect area) const;

    /// The chunks of `area` that it holds.
    [[nodiscard]] std::vector<ChunkCoord> chunksIn(ChunkRect area) const;

    friend bool operator==(const ActiveRegion&, const ActiveRegion&) = default;

private:
    [[nodiscard]] ChunkRect chunksOf(ChunkCoord block) const;
    [[nodiscard]] ChunkRect blocksOf(ChunkRect area) const;
    [[nodiscard]] std::int64_t countHeld(ChunkRect blocks) const;

    int side_ = 0; // of a block, in chunks
    std::set<ChunkCoord> blocks_;
};

} // namespace scarp
