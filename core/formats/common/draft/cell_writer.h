#pragma once

#include "core/level/tile_map/cells.h"

namespace scarp {

/// Fills the cells of a new tile map, in any order.
class CellWriter {
public:
    explicit CellWriter(const TileGrid& grid) : grid_(grid) {}

    /// Empty outside the level.
    [[nodiscard]] const MapCell& at(TileCoord cell) const;

    /// Returns false, and does nothing, outside the level.
    bool set(TileCoord cell, const MapCell& contents);

    [[nodiscard]] bool isEmpty() const { return blocks_.empty(); }

    /// Makes it a tile layer with these cells. Its ground has yet to be derived.
    void moveInto(Layer& layer);

private:
    struct Block {
        CellBlock cells = {{MapCell()}};
        std::map<MapCell, std::uint16_t> places; // in its palette
    };

    TileGrid grid_;
    std::map<ChunkCoord, Block> blocks_;
    MapCell empty_;
};

[[nodiscard]] inline MapCell cellByHand(PlacedTile tile) {
    return {std::nullopt, 0, "", true, {std::move(tile)}};
}

/// Tiles that lie on each other, for a format that allows that: the lowest of each cell are in the first
/// layer.
class TileStacks {
public:
    explicit TileStacks(const TileGrid& grid) : grid_(grid) {}

    /// One whose corner is outside the level goes into the nearest cell. `corner` is its top-left one.
    void add(const Tileset& tileset, PlacedTile tile, Pixel corner);

    std::vector<CellWriter> layers;

private:
    TileGrid grid_;
};

} // namespace scarp
