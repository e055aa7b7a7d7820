#pragma once

#include "core/terrain/layout.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

// How the places where colliders are wanted become the rectangles of an ActiveRegion. Each way keeps some of
// what the region had `before`, so that nothing comes and goes with every small move.

namespace scarp::streaming {

/// Where colliders are wanted, the most urgent first. None is everywhere.
using Areas = std::optional<std::span<const PixelRect>>;

enum class Rule : std::uint8_t {
    Editor, ///< only a level of over maxPixels is streamed, by blocksWithinBudget()
    Game,   ///< any level is, by chunksUnder()
};

inline constexpr std::int64_t maxPixels = std::int64_t{8192} * 4096;

/// In the editor, chunks come and go in square blocks of at most this many pixels along a side.
inline constexpr int blockPixels = 256;

/// The editor's budget.
inline constexpr std::size_t maxBlocks = 2048;
inline constexpr std::int64_t maxShapes = 1'000'000;

[[nodiscard]] inline bool isStreamed(const Layout& layout) {
    return layout.bounds().area() > maxPixels;
}

/// The blocks of those of `areas` that fit in the budget, which are taken in order. With the room that is
/// left it keeps the old blocks that are next to them.
[[nodiscard]] std::vector<ChunkRect>
blocksWithinBudget(const Layout& layout, std::span<const PixelRect> areas, std::span<const ChunkRect> before,
                   const std::function<std::int64_t(ChunkCoord)>& shapesIn);

/// A rectangle for each area, with no budget. It keeps what the old one at its place in the list had within a
/// chunk of it.
[[nodiscard]] std::vector<ChunkRect> chunksUnder(const Layout& layout, std::span<const PixelRect> areas,
                                                 std::span<const ChunkRect> before);

} // namespace scarp::streaming
