#pragma once

#include "core/terrain/layout.h"

#include <span>
#include <vector>

namespace scarp {

/// Which chunks have colliders: all of a level of ordinary size, and of a vast one only those near certain
/// places.
class Focus {
public:
    /// Above this many pixels, a level is vast.
    static constexpr std::int64_t mostPixels = std::int64_t{8192} * 4096;

    /// Chunks come and go in square blocks of at most this many pixels along a side.
    static constexpr int blockPixels = 256;

    [[nodiscard]] static bool isVast(const Layout& layout) { return layout.bounds().area() > mostPixels; }

    /// On everything.
    Focus() = default;

    /// On `areas`. It keeps what `before` had close to them, so that nothing comes and goes with every small
    /// move.
    Focus(const Layout& layout, std::span<const PixelRect> areas, const Focus& before);

    [[nodiscard]] bool isOnEverything() const { return side_ == 0; }
    [[nodiscard]] bool holds(ChunkCoord chunk) const;

    /// The chunks of `area` that it holds.
    [[nodiscard]] std::vector<ChunkCoord> chunksIn(ChunkRect area) const;

    friend bool operator==(const Focus&, const Focus&) = default;

private:
    int side_ = 0;                   // of a block, in chunks
    std::vector<ChunkCoord> blocks_; // sorted
};

} // namespace scarp
