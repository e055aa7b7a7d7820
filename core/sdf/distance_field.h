#pragma once

#include "core/level/ground.h"

#include <span>

namespace scarp {

/// How far each pixel is from the ground, in tiles that are built when a ray first needs them.
///
/// A value is 0 for ground. Otherwise it is 1 more than the whole pixels between that pixel's square and the
/// nearest solid square, up to `reach`. So it holds for every point of the pixel, and never overstates.
class DistanceField {
public:
    static constexpr int side = 64;
    static constexpr int reach = 32;
    static constexpr std::size_t tileBytes = std::size_t{side} * side;

    /// Past this many tiles, the next sync() starts afresh.
    static constexpr std::size_t maxTiles = 8192;

    // Entries of table() that are not a tile's number.
    static constexpr std::int32_t unbuilt = -1;
    static constexpr std::int32_t clear = -2; ///< all further than `reach`
    static constexpr std::int32_t solid = -3;

    /// Rebuilds the built tiles within reach of what has changed, or if they are many, forgets them.
    void sync(const Level& level);

    /// For any pixel. Outside the level and in clear tiles, it goes past `reach`.
    [[nodiscard]] int at(Pixel pixel);

    /// Builds the tile that holds a pixel, if it is in the level.
    void need(Pixel pixel);

    [[nodiscard]] const Ground& ground() const { return ground_; }
    [[nodiscard]] std::int64_t tilesBuilt() const { return built_; } ///< ever

    // For a copy on the GPU.
    [[nodiscard]] Pixel tilesAcross() const { return across_; }
    [[nodiscard]] const std::vector<std::int32_t>& table() const { return table_; } ///< row by row
    [[nodiscard]] const std::vector<std::uint8_t>& tiles() const { return tiles_; } ///< each column by column
    [[nodiscard]] const std::vector<std::uint64_t>& stamps() const {
        return stamps_;
    } ///< by tile: stamp() when it was built

    /// A number that grows with every change, and that no other field has had.
    [[nodiscard]] std::uint64_t stamp() const { return stamp_; }

private:
    void build(Pixel tile);
    void forget(Pixel tile);

    Ground ground_;
    Pixel across_;
    std::vector<std::int32_t> table_;
    std::vector<std::uint8_t> tiles_;
    std::vector<std::uint64_t> stamps_;
    std::vector<std::int32_t> spare_;
    std::uint64_t stamp_ = 0;
    std::int64_t built_ = 0;
};

} // namespace scarp
