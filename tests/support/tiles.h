#pragma once

#include "tests/support/dice.h"

namespace scarp::test {

/// A level that is just large enough for rows such as "./#;###", on a tile layer "tiles" in front of
/// "terrain".
[[nodiscard]] Level tileLevel(std::string_view rows, int cell = 16, int chunkSize = 64);

/// The same, but "terrain" is scenery that is linked with the tiles and has their pixels.
[[nodiscard]] Level tilesWithArt(std::string_view rows);

/// A layer's tiles, spelled the same way.
[[nodiscard]] std::string spell(const Level& level, std::size_t layer = 1);

/// Lays or erases a few tiles of any form.
void editTiles(Dice& dice, Level& level, std::size_t layer);

/// A random level with one or two tile layers, of awkward cell sizes, among its pixels.
[[nodiscard]] Level tiledLevel(Dice& dice);

} // namespace scarp::test
