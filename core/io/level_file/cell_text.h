#pragma once

#include "core/level/tile_map/cells.h"

// A block of cells as text, as docs/level-format.md defines it. A palette is like "#0:0 0:15;!.0 0:4xd", and
// the places in it like "40*0 1 22*2".

namespace scarp {

/// What the small numbers in a palette stand for.
struct BlockNames {
    std::vector<MaterialId> materials;
    std::vector<std::string> terrains;
    std::vector<std::string> tilesets;
};

/// Adds to `names`, in the order of first use.
[[nodiscard]] std::string formatCellPalette(const CellBlock& block, BlockNames& names);
[[nodiscard]] std::string formatCellPlaces(const CellBlock& block);

/// `inLevel` are the block's cells that may hold anything.
[[nodiscard]] Result<CellGrid::Ptr> parseBlock(std::string_view palette, std::string_view places,
                                               const BlockNames& names, TileRect inLevel);

} // namespace scarp
