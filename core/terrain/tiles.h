#pragma once

#include "core/terrain/chunk.h"
#include "core/terrain/layout.h"
#include "core/terrain/mask.h"

#include <string_view>

// Tiles are pixels that keep to a grid: each cell is empty, or holds a block or a slope of one material. They
// are stored as any other pixels are, so drawing, paint, undo and outlines need to know nothing of them, and
// a tile is read back from the four corner pixels of its cell.

namespace scarp {

struct TileUnit;
using TileCoord = Coord<TileUnit>;
using TileRect = Rect<TileUnit>;

/// A slope is half a cell, with the pixels that its diagonal passes through.
enum class TileForm : std::uint8_t {
    Block,
    Rising,         ///< a floor that rises to the right
    Falling,        ///< a floor that falls to the right
    RisingCeiling,  ///< solid at the top left
    FallingCeiling, ///< solid at the top right
};

[[nodiscard]] constexpr std::array<std::string_view, 5> namesOf(TileForm /*tag*/) {
    return {"block", "rising", "falling", "risingCeiling", "fallingCeiling"};
}

/// How scripts and files spell each form. The last two look like the corner that they fill.
inline constexpr std::string_view tileSymbols = "#/\\F7";

struct Tile {
    TileForm form = TileForm::Block;
    MaterialId material = 0;

    friend bool operator==(const Tile&, const Tile&) = default;
};

/// Equal tiles, side by side.
struct TileRun {
    TileCoord at;
    int count = 1;
    Tile tile;

    [[nodiscard]] TileRect cells() const { return {at.x, at.y, at.x + count, at.y + 1}; }
    friend bool operator==(const TileRun&, const TileRun&) = default;
};

/// Adds a run, joining it to the last if it continues that.
void appendRun(std::vector<TileRun>& runs, const TileRun& run);

/// How a level divides into cells. Pixels and tiles are converted here and nowhere else.
struct TileGrid {
    Layout layout;
    int cell = 16; ///< pixels along a side; the level's edge may cut the last row and column short

    [[nodiscard]] TileRect bounds() const { return touching(layout.bounds()); }

    /// The cell that a point lies in, outside the level too.
    [[nodiscard]] TileCoord cellAt(Point point) const {
        const Pixel whole = toPixel(point / cell);
        return {whole.x, whole.y};
    }

    /// The level's cells that hold a pixel of `area`.
    [[nodiscard]] TileRect touching(PixelRect area) const;

    /// A cell's whole square, overhang included.
    [[nodiscard]] PixelRect squareOf(TileCoord at) const {
        return PixelRect{0, 0, cell, cell}.moved({at.x * cell, at.y * cell});
    }

    /// The part of the level in these cells.
    [[nodiscard]] PixelRect areaOf(TileRect cells) const {
        return intersection({cells.left * cell, cells.top * cell, cells.right * cell, cells.bottom * cell},
                            layout.bounds());
    }

    /// The nearest offset that keeps tiles on the grid.
    [[nodiscard]] Pixel aligned(Pixel offset) const {
        return squareOf(cellAt(toPoint(offset) + Point{0.5, 0.5} * cell)).origin();
    }

    // A set of cells is a Mask that counts in cells.

    /// The cells whose middle pixel is in `pixels`.
    [[nodiscard]] Mask cellsUnder(const Mask& pixels) const;

    /// The cells with any pixel in `pixels`.
    [[nodiscard]] Mask cellsTouching(const Mask& pixels) const;

    /// The level's pixels that tiles of one form would fill in these cells.
    [[nodiscard]] Mask pixelsOf(const Mask& cells, TileForm form = TileForm::Block) const;

    /// The pixels of the cells under a mask.
    [[nodiscard]] Mask snapped(Mask mask) const {
        return cell > 1 ? pixelsOf(cellsUnder(mask)) : std::move(mask);
    }
};

/// The set of cells in a rectangle.
[[nodiscard]] Mask cellsIn(TileRect rect);

/// A slope's triangle, clockwise on the screen.
[[nodiscard]] std::array<Pixel, 3> triangleOf(TileForm slope, PixelRect square);

/// Any pixels can be read: where they make no tile, the middle one decides between a block and nothing.
[[nodiscard]] std::optional<Tile> tileAt(const ChunkGrid& chunks, const TileGrid& grid, TileCoord at);

/// From left to right. Costs the cells of the row's chunks that are neither empty nor of one material.
[[nodiscard]] std::vector<TileRun> readTileRow(const ChunkGrid& chunks, const TileGrid& grid, int row);

/// All of them, row by row.
[[nodiscard]] std::vector<TileRun> readTiles(const ChunkGrid& chunks, const TileGrid& grid);

/// With `tile` in each of the cells, in place of what was there.
[[nodiscard]] ChunkGrid withTiles(const ChunkGrid& chunks, const TileGrid& grid, const Mask& cells,
                                  Tile tile);
[[nodiscard]] ChunkGrid withTiles(ChunkGrid chunks, const TileGrid& grid, std::span<const TileRun> runs);

} // namespace scarp
