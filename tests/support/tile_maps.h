#pragma once

#include "core/level/tile_map/cells.h"
#include "tests/support/dice.h"

namespace scarp::test {

/// The colour of a tile of testSheet(), but for its mark.
[[nodiscard]] Color colorOfTile(int number);

/// A white pixel at (1, 0) of each tile, by which its flips can be told.
inline constexpr Color tileMark = rgb(0xffffff);

/// Tiles of one colour each. The last is transparent in its right half.
[[nodiscard]] Image testSheet(Pixel tiles = {8, 8}, Pixel tile = {16, 16}, int margin = 0, int spacing = 0);

[[nodiscard]] Tileset testTileset(std::string id, Pixel tile = {16, 16});

/// With the tileset "cave" of testSheet(), the auto-tile "earth" of its first 16 tiles by their sides, and
/// "terrain" as a tile layer.
[[nodiscard]] Level caveLevel(const Layout& layout = {256, 192, 64}, int cell = 16);

/// The frontmost tile of each cell, such as "0 1 .;. 2x .", with its flips.
[[nodiscard]] std::string spellTiles(const Level& level, TileRect cells, std::size_t layer = 0);

/// A level of awkward sizes, with two terrains, random rules of every kind, odd collision, large tiles, and a
/// layer "art" that follows "terrain".
[[nodiscard]] Level randomMapLevel(Dice& dice);

/// Lines of a script for such a level.
[[nodiscard]] std::string randomMapEdit(Dice& dice, const Level& level);

/// With only what is authored kept, and all else derived from nothing.
[[nodiscard]] Level tiledFromScratch(Level level);

/// What differs between two levels' tile maps and ground, or "".
[[nodiscard]] std::string mapDifference(const Level& a, const Level& b);

} // namespace scarp::test
