#pragma once

#include "core/base/geometry.h"

#include <memory>
#include <string>

namespace scarp {

struct TileStamp;

/// What the tools that build lay on a tile layer.
struct TilePen {
    enum class Kind : std::uint8_t { Material, Tiles, Terrain };

    Kind kind = Kind::Material;
    std::shared_ptr<const TileStamp> stamp;
    bool scatters = false;
    std::string autoTile; ///< the terrain to paint, and whose rules are being edited

    // What is picked in the palette, which the inspector shows.
    std::string tileset;
    std::vector<int> picked; ///< tiles, row by row
};

} // namespace scarp
