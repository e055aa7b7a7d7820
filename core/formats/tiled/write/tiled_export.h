#pragma once

#include "core/io/export/game_export.h"

namespace scarp {

/// A map in Tiled's JSON format. By default it has an image layer for each layer, whose files `images` names,
/// and hidden object layers with the colliders, the objects and the paths. If the export settings ask for
/// tiles, it has tile layers, tilesets and sprites, and images and colliders only for what is no tile.
[[nodiscard]] Result<std::string> formatTiledMap(const Level& level, const ImageNames& images,
                                                 std::string_view name);

/// The same in XML, which always has tiles.
[[nodiscard]] Result<std::string> formatTmxMap(const Level& level, const ImageNames& images,
                                               std::string_view name);

} // namespace scarp
