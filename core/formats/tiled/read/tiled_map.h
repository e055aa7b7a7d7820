#pragma once

#include "core/formats/common/draft/level_draft.h"
#include "core/formats/tiled/read/tiled_roles.h"
#include "core/formats/tiled/read/tileset_converter.h"

#include <numeric>

namespace scarp {

/// A map on its way into a level.
struct TiledMap {
    JsonReader reader;
    Path folder;
    LevelDraft& draft;
    TiledLibrary library{draft};
    TilesetConverter tilesets{library, draft};
    TiledLibrary::Numbering numbering = {};
    Pixel cell = {};  ///< a cell's size
    Point shift = {}; ///< from the map's origin to the level's
    bool hasTiles = false;
    std::map<const Texture*, std::string> spriteImages = {}; ///< their ids

    /// The side of the level's own cells, which are square. 0 if they would be too small or too large.
    [[nodiscard]] int squareCell() const {
        const int side = std::gcd(cell.x, cell.y);
        return (side >= 4 || cell.x == cell.y) && side <= limits::cell ? side : 0;
    }

    /// From a tile's own pixels to the level.
    [[nodiscard]] Placement placementOf(const TiledLayer& layer, const TiledCell& laid,
                                        const TiledTile& tile) const {
        const Point upright = tile.fitsGrid ? toPoint(cell) : tile.size();
        const Point box = laid.gid.swapsAxes() ? Point{upright.y, upright.x} : upright;
        // A tile that is larger than its cell sticks out at the top and the right.
        const Placement corner = {shift + layer.offset +
                                  Point{1.0 * laid.at.x * cell.x, (laid.at.y + 1.0) * cell.y - box.y}};
        return corner.after(tile.fitted(laid.gid, box));
    }
};

/// Adds a tile layer as a tile map, behind which hidden layers hold its ground. `art` has its id and
/// settings. Returns false, and adds nothing, if a tile map cannot show it as Tiled does.
[[nodiscard]] Result<bool> addAsTileMap(TiledMap& map, const TiledLayer& source, ImportRole role, Layer art);

/// Adds any layer as paint, sprites and shapes.
[[nodiscard]] Result<> addAsPictures(TiledMap& map, const TiledLayer& source, const TiledLayerRole& role,
                                     Layer art);

} // namespace scarp
