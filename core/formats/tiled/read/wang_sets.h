#pragma once

#include "core/formats/tiled/read/tiled_tilesets.h"

namespace scarp {

/// Adds an auto-tile for each colour of the tileset's Wang sets, or for each of its terrains from before
/// Tiled 1.5. `id` is that of the level's tileset. Returns their ids, by the tiles that show them.
[[nodiscard]] std::map<int, std::string> addWangSets(const TiledLibrary::Source& source,
                                                     const std::string& id, LevelDraft& draft);

} // namespace scarp
