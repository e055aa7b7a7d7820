#pragma once

#include "core/io/export/game_export.h"

namespace scarp {

/// A map in Tiled's JSON format: an image layer for each layer, whose files `images` names, and hidden object
/// layers with the colliders, the objects and the paths. It has no sprites.
[[nodiscard]] Result<std::string> formatTiledMap(const Level& level, const ImageNames& images,
                                                 std::string_view name);

} // namespace scarp
