#pragma once

#include "core/io/level_file/level_file.h"
#include "core/io/level_file/unknown_fields.h"

#include <functional>

// A level's definitions, as the level file and the project file have them. The game export shares some.

namespace scarp {

inline constexpr std::array<std::string_view, 7> definitionKeys = {
    "materials", "tilesets", "autotiles", "images", "enums", "types", "prefabs"};

/// Adds those of the lists that are not empty.
void writeDefinitions(const Level& level, const LevelFolder& folder, Json::Object& file);

/// Reads and checks them. Only "materials" has to be there.
void readDefinitions(const JsonReader& file, const LevelFolder& folder, UnknownFields& unknown, Level& level);

/// `extend(tileset, fields)` adds to each.
[[nodiscard]] Json::Array
writeTilesets(const Level& level, const LevelFolder& folder,
              const std::function<void(const Tileset&, Json::Object&)>& extend = {});
[[nodiscard]] Json::Array writeAutoTiles(const Level& level);

/// Only "tilesets" and "autotiles". `level` must have its materials already.
void readTileDefinitions(const JsonReader& file, const LevelFolder& folder, UnknownFields& unknown,
                         Level& level);

} // namespace scarp
