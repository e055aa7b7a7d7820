#pragma once

#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/tileset.h"

namespace scarp {

/// The usual ways to draw a terrain's tiles. docs/auto-tiling.md has their orders.
enum class SheetLayout : std::uint8_t { Sides16, Corners16, Blob47, Box9 };

[[nodiscard]] constexpr std::array<std::string_view, 4> namesOf(SheetLayout /*tag*/) {
    return {"sides16", "corners16", "blob47", "3x3"};
}

/// Where a layout's tiles are in a sheet.
struct SheetBlock {
    SheetLayout layout = SheetLayout::Sides16;
    int first = 0;
    int columns = 0; ///< tiles in each of its rows; 0 for as they are numbered, or for 3x3, three
};

/// The block's tiles, in the layout's order. Refuses a block that does not fit in the sheet.
[[nodiscard]] Result<std::vector<int>> tilesOf(const SheetBlock& block, const Tileset& tileset);

/// `variants` may take the place of the tile that has terrain all round it.
[[nodiscard]] Result<std::vector<TileRule>> rulesFor(const SheetBlock& block, const Tileset& tileset,
                                                     std::span<const int> variants = {});

} // namespace scarp
