#pragma once

#include "core/formats/common/linked_files.h"
#include "core/io/json/json_reader.h"
#include "core/terrain/tiles.h"

namespace scarp {

/// A tile's number across all of a map's tilesets, with the ways that it is flipped in the top bits.
struct Gid {
    std::uint32_t bits = 0;

    [[nodiscard]] int number() const { return static_cast<int>(bits & 0x0fffffff); } ///< 0 for none
    [[nodiscard]] bool flipsX() const { return (bits >> 31 & 1) != 0; }
    [[nodiscard]] bool flipsY() const { return (bits >> 30 & 1) != 0; }
    [[nodiscard]] bool swapsAxes() const { return (bits >> 29 & 1) != 0; } ///< before the other two
};

struct TiledCell {
    TileCoord at;
    Gid gid;
};

[[nodiscard]] Gid readGid(const JsonReader& reader);

/// The cells of a tile layer that are not empty, in any of Tiled's encodings.
[[nodiscard]] Result<std::vector<TiledCell>> readCells(const JsonReader& layer, bool infinite,
                                                       UnpackBudget& budget);

} // namespace scarp
