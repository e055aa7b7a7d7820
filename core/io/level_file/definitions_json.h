#pragma once

#include "core/io/level_file/level_file.h"
#include "core/io/level_file/unknown_fields.h"

#include <functional>

// The lists "tilesets" and "autotiles", of the level file and of the game export.

namespace scarp {

/// `extend(tileset, fields)` adds to each.
[[nodiscard]] Json::Array
writeTilesets(const Level& level, const LevelFolder& folder,
              const std::function<void(const Tileset&, Json::Object&)>& extend = {});
[[nodiscard]] Json::Array writeAutoTiles(const Level& level);

/// Reads and checks both, if they are there. `level` must have its materials already.
void readDefinitions(const JsonReader& file, const LevelFolder& folder, UnknownFields& unknown, Level& level);

} // namespace scarp
