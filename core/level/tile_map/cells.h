#pragma once

#include "core/level/definitions/tileset.h"

#include <functional>

// The cells of a tile map, in shared blocks. Definitions are named by id, so a cell means the same in a
// cutout, in another level and on another branch.

namespace scarp {

/// A tile as it lies in a cell. The bottom-left corners of the two meet, as in Tiled.
struct PlacedTile {
    std::string tileset;
    int tile = 0;
    Flips flips = {};
    Pixel offset = {};
    std::uint8_t alpha = 255;

    friend auto operator<=>(const PlacedTile&, const PlacedTile&) = default;
};

/// Empty, a block or slope of a material, a terrain, or a tile that was laid by hand.
struct MapCell {
    std::optional<TileForm> form = {}; ///< of a terrain, a block, or a slope
    MaterialId material = 0;
    std::string terrain = {};           ///< an auto-tile's id, or empty
    bool byHand = false;                ///< its last tile was; all others are the rules'
    std::vector<PlacedTile> tiles = {}; ///< from back to front

    [[nodiscard]] bool isAuthored() const { return form || byHand; }
    [[nodiscard]] bool showsMaterial() const { return form && !byHand && (tiles.empty() || !takesRules()); }

    /// Other cells only get the tiles that lie on their corners, which are their neighbours' too.
    [[nodiscard]] bool takesRules() const {
        return !byHand && (!form || (form == TileForm::Block && !terrain.empty()));
    }

    /// Without the rules' tiles.
    [[nodiscard]] MapCell authored() const {
        return {form, material, terrain, byHand,
                byHand ? std::vector{tiles.back()} : std::vector<PlacedTile>()};
    }

    friend auto operator<=>(const MapCell&, const MapCell&) = default;
};

/// An immutable square of cells that are not all empty. A CellGrid has one where a ChunkGrid has a chunk.
struct CellBlock {
    static constexpr int side = 32;

    std::vector<MapCell> palette; ///< the empty cell, and then each other once, in the order of first use
    std::array<std::uint16_t, std::size_t{side}* side> places = {}; ///< in the palette, row by row

    /// `cell` counts from the level's corner.
    [[nodiscard]] static int indexOf(TileCoord cell) { return cell.y % side * side + cell.x % side; }
    [[nodiscard]] const MapCell& at(TileCoord cell) const { return palette[places[indexOf(cell)]]; }

    [[nodiscard]] std::size_t bytes() const;

    friend bool operator==(const CellBlock&, const CellBlock&) = default;
};

[[nodiscard]] constexpr TileRect cellsOfBlock(ChunkCoord block) {
    return TileRect{0, 0, CellBlock::side, CellBlock::side}.moved(
        {block.x * CellBlock::side, block.y * CellBlock::side});
}

/// The blocks that hold any of these cells, which must not be left of or above the level.
[[nodiscard]] constexpr ChunkRect blocksOf(TileRect cells) {
    constexpr int side = CellBlock::side;
    return cells.empty() ? ChunkRect()
                         : ChunkRect{cells.left / side, cells.top / side, (cells.right - 1) / side + 1,
                                     (cells.bottom - 1) / side + 1};
}

/// The smallest rectangle round a set of cells.
[[nodiscard]] inline TileRect boundsOfCells(const Mask& cells) {
    const PixelRect bounds = cells.bounds();
    return {bounds.left, bounds.top, bounds.right, bounds.bottom};
}

/// Empty outside the level.
[[nodiscard]] const MapCell& mapCellAt(const CellGrid& grid, TileCoord at);

/// Calls `visit(at, cell)` for the cells of `area` that are not empty, block by block.
template <class Visit>
void forEachCell(const CellGrid& grid, TileRect area, const Visit& visit) {
    forEachIn(blocksOf(area), [&](ChunkCoord place) {
        if (const CellBlock* block = grid.at(place)) {
            forEachIn(intersection(area, cellsOfBlock(place)), [&](TileCoord at) {
                if (const std::uint16_t index = block->places[CellBlock::indexOf(at)]; index != 0) {
                    visit(at, block->palette[index]);
                }
            });
        }
    });
}

/// Calls `visit(cell)` for each entry of each block's palette.
template <class Visit>
void forEachKindOfCell(const CellGrid& grid, const Visit& visit) {
    grid.forEach([&](ChunkCoord, const CellBlock& block) {
        std::for_each(block.palette.begin() + 1, block.palette.end(), visit);
    });
}

/// Drops repeated and unused entries of the palette, which may be in any order. Null if all is empty.
[[nodiscard]] CellGrid::Ptr sealBlock(CellBlock block);

using CellChange = std::function<void(TileCoord at, MapCell& cell)>;

/// A block, which may be null, after `change` has seen each cell of `area`, row by row. None if it is the
/// same.
[[nodiscard]] std::optional<CellGrid::Ptr> changedBlock(const CellBlock* old, TileRect area,
                                                        const CellChange& change);

/// The same for a set of cells inside the level. Blocks that come out the same keep their pointers.
[[nodiscard]] CellGrid withCells(const CellGrid& grid, const Mask& cells, const CellChange& change);

/// The same for all that are not empty. It costs their kinds, not their number.
[[nodiscard]] CellGrid withEveryCell(const CellGrid& grid, const std::function<void(MapCell& cell)>& change);

/// A rectangle round the cells that differ, for each block that has any.
[[nodiscard]] std::vector<TileRect> changedCells(const CellGrid& before, const CellGrid& after);

/// Those of `cells` for which `test` holds.
[[nodiscard]] Mask cellsWhere(const CellGrid& grid, const Mask& cells,
                              const std::function<bool(TileCoord at, const MapCell& cell)>& test);

/// The pixels that a tile covers, from the top-left corner of its cell.
[[nodiscard]] PixelRect areaInCell(const Tileset& tileset, const PlacedTile& tile, int cell);

/// The cell that a tile with its top-left corner there belongs to. It sets the tile's offset.
[[nodiscard]] TileCoord placeByCorner(const TileGrid& grid, const Tileset& tileset, PlacedTile& tile,
                                      Pixel corner);

/// All tiles of one pass are drawn before any of the next, row by row.
enum class DrawPass : std::uint8_t {
    Inside,      ///< those that keep to their cells, as all under them do
    Overhanging, ///< the rules' others
    OnTop,       ///< the others that were laid by hand
};

/// Of one of a cell's tiles.
[[nodiscard]] DrawPass drawPassOf(const Level& level, const Layer& layer, const MapCell& cell,
                                  std::size_t index);

/// Within a pass, cells are drawn in the rising order of this.
[[nodiscard]] std::pair<int, int> drawOrderOf(const Layer& layer, TileCoord at);

} // namespace scarp
