#pragma once

#include "core/level/definitions/auto_tile.h"
#include "core/level/ids.h"
#include "core/level/tile_map/cells.h"
#include <set>

// Keeping tile maps and the definitions that they name in step.

namespace scarp {

/// Refuses a tile, terrain or rule that names something which the level lacks. All else relies on this having
/// passed.
[[nodiscard]] Result<> checkDefinitions(const Level& level);

[[nodiscard]] std::set<std::string> tilesetsInUse(const Level& level);
[[nodiscard]] std::set<std::string> autoTilesInUse(const Level& level);

/// Whether a layer's cells or rules have tiles of a tileset.
[[nodiscard]] bool usesTileset(const Level& level, const Layer& layer, std::string_view id);

void renameTilesets(Level& level, const FollowId& follow);
void renameAutoTiles(Level& level, const FollowId& follow);

/// Whether rules pick the same variants from both.
[[nodiscard]] bool haveSameWeights(const Tileset& a, const Tileset& b);

/// Puts a tileset in the place of the one with its id, and brings the layers up to date. If only its sheet
/// has another size, tiles keep their places in the sheet, and so may get new numbers. Refuses to lose a tile
/// that is in use. On failure `level` is unspecified.
[[nodiscard]] Result<> replaceTileset(Level& level, Tileset tileset);

/// The same for an auto-tile.
[[nodiscard]] Result<> replaceAutoTile(Level& level, const AutoTile& autoTile);

/// Its tiles go from the layers, and so do the rules that laid them and the sprites that show them.
void removeTileset(Level& level, const std::string& id);

/// Its terrain becomes plain blocks. Refuses one that other rules look at.
[[nodiscard]] Result<> removeAutoTile(Level& level, const std::string& id);

} // namespace scarp
