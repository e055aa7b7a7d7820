#pragma once

#include "core/level/edit/cutout.h"
#include "core/level/edit/edit.h"
#include "core/level/tile_map/cells.h"

namespace scarp {

/// Tiles to lay by hand, row by row. Rows may differ in length.
struct TileStamp {
    std::vector<std::vector<std::optional<PlacedTile>>> rows;

    /// In cells.
    [[nodiscard]] Pixel size() const;

    /// Null for a gap, and past a row's end.
    [[nodiscard]] const PlacedTile* at(Pixel place) const;

    friend bool operator==(const TileStamp&, const TileStamp&) = default;
};

/// A block of a sheet, in its columns and rows.
[[nodiscard]] TileStamp stampOfSheet(const Tileset& tileset, PixelRect block);

/// The frontmost tile of each cell that has one without an offset.
[[nodiscard]] TileStamp stampOfCells(const TileMap& map, TileRect cells);

[[nodiscard]] TileStamp turned(const TileStamp& stamp, Turn turn);

/// How a stamp fills an area.
enum class StampFill : std::uint8_t {
    Repeat,  ///< as a pattern, cut off at the area's edge
    Whole,   ///< the same, but each copy that the area touches is laid whole
    Scatter, ///< each cell gets one of its tiles, by their weights
};

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(StampFill /*tag*/) {
    return {"repeat", "whole", "scatter"};
}

struct Stamping {
    TileCoord corner = {}; ///< of one copy
    StampFill fill = StampFill::Repeat;
    FillMode mode = FillMode::Add;
    MaterialId material = 0;
    int seed = 0;
};

/// Lays a stamp over `cells` of a tile map. Its gaps leave their cells alone.
void layStamp(Level& level, std::size_t layer, const Mask& cells, const TileStamp& stamp,
              const Stamping& how);

} // namespace scarp
