#pragma once

#include "core/io/json/json_reader.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/tileset.h"

// A tile's settings and an auto-tile's rules, as files and commands spell them. A reader leaves what an
// object does not name as it was. Tile numbers are for the caller to check against their tileset.

namespace scarp {

[[nodiscard]] std::vector<std::string_view> tileSettingNames(std::vector<std::string_view> names = {});
[[nodiscard]] Json::Object writeTileSettings(const TileSettings& settings, const Level& level);
void readTileSettings(const JsonReader& object, const Level& level, TileSettings& settings);

/// One number, or a list of them.
[[nodiscard]] std::vector<int> readTileNumbers(const JsonReader& reader);

[[nodiscard]] std::vector<std::string_view> ruleFieldNames(std::vector<std::string_view> names = {});

/// Without the fields that have their defaults, since most of them do.
[[nodiscard]] Json::Object writeRule(const TileRule& rule);
void readRule(const JsonReader& object, TileRule& rule);

} // namespace scarp
