#pragma once

#include "core/io/json/json_reader.h"
#include "core/level/level.h"

// A layer's "autotiles" and "blocks", as docs/level-format.md defines them. The game export has them too.

namespace scarp {

inline constexpr std::array<std::string_view, 6> blockFields = {"at",       "materials", "terrains",
                                                                "tilesets", "palette",   "cells"};

void writeTileMap(const Level& level, const Layer& layer, Json::Object& object);

/// Gives the layer a map with no holes and no ground yet, and returns true, if the object has blocks.
bool readTileMap(const JsonReader& object, const Level& level, Layer& layer);

/// Once all layers have been read: checks what they name, and derives their ground.
[[nodiscard]] Result<> finishTileMaps(Level& level);

} // namespace scarp
