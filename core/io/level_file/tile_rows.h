#pragma once

#include "core/io/json/json_reader.h"
#include "core/level/level.h"

// Tiles as rows of symbols: {"at": [4, 20], "material": "brick", "rows": ["./#\\.", "#####"]}.

namespace scarp {

inline constexpr std::array<std::string_view, 3> tileRowFields = {"at", "material", "rows"};

/// One such object, with one row, for each unbroken stretch of one material.
[[nodiscard]] Json::Array writeTileRows(const Level& level, const Layer& layer);

/// The material that has this id.
[[nodiscard]] MaterialId readMaterialId(const JsonReader& id, const Level& level);

struct SpelledTiles {
    std::vector<TileRun> laid;
    std::vector<TileRun> emptied; ///< by dots; a space leaves its cell alone
};

/// Reads "at", "material" and "rows". The runs may lie outside the level.
[[nodiscard]] SpelledTiles readTileRows(const JsonReader& object, const Level& level,
                                        bool needsMaterial = true);

} // namespace scarp
