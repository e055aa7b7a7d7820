#include "core/level/tile_map/map_definitions.h"

#include "core/level/definitions/object_definitions.h"
#include "core/level/find_by_id.h"
#include "core/level/tile_map/map_edit.h"
#include <utility>

namespace scarp {
namespace {

void editEveryCell(Level& level, const std::function<void(MapCell& cell)>& change) {
    for (Layer& layer : level.layers) {
        if (layer.map) {
            layer.map->cells = withEveryCell(layer.map->cells, change);
        }
    }
}

Result<> checkCell(const Level& level, const MapCell& cell) {
    if (!cell.terrain.empty()) {
        SCARP_TRY(checkTerrain(level, cell.terrain));
    }
    for (const PlacedTile& tile : cell.tiles) {
        const Tileset* tileset = tilesetNamed(level, tile.tileset);
        if (tileset == nullptr) {
            return tl::unexpected(findById(tilesetsOf(level), tile.tileset, "tileset").error());
        }
        SCARP_TRY(checkTileNumber(*tileset, tile.tile));
    }
    return {};
}

Result<> checkLayerDefinitions(const Level& level, const Layer& layer) {
    for (const std::string& id : layer.autoTiles) {
        SCARP_TRY(findById(autoTilesOf(level), id, "auto-tile"));
        if (std::ranges::count(layer.autoTiles, id) > 1) {
            return fail("the auto-tile \"{}\" is listed twice", id);
        }
    }
    Result<> result;
    forEachKindOfCell(layer.map ? layer.map->cells : CellGrid(), [&](const MapCell& cell) {
        if (result) {
            result = checkCell(level, cell);
        }
    });
    return result;
}

/// Gives each tile the number that its place in the sheet has now.
Result<> renumberTiles(Level& level, const Tileset& old, Tileset& fresh) {
    const auto numberOf = [&](int number) { return numberInNewSheet(old, fresh, number); };
    std::optional<int> lost;
    const auto follow = [&](int& number) {
        if (!numberOf(number)) {
            lost = number;
        }
        number = numberOf(number).value_or(0);
    };
    for (auto& [number, settings] : std::exchange(fresh.tiles, {})) {
        if (const std::optional<int> kept = numberOf(number)) {
            for (TileFrame& frame : settings.frames) {
                follow(frame.tile);
            }
            fresh.tiles[*kept] = std::move(settings);
        }
    }
    std::vector<AutoTile> autoTiles = listOf(autoTilesOf(level));
    for (AutoTile& autoTile : autoTiles) {
        for (TileRule& rule : autoTile.tileset == old.id ? autoTile.rules : std::span<TileRule>()) {
            std::ranges::for_each(rule.tiles, follow);
        }
    }
    setAutoTiles(level, std::move(autoTiles));
    editEveryCell(level, [&](MapCell& cell) {
        for (PlacedTile& tile : cell.tiles) {
            if (tile.tileset == old.id) {
                follow(tile.tile);
            }
        }
    });
    editSprites(level, [&](std::optional<Sprite>& sprite) {
        if (sprite->tileset == old.id && !sprite->region) {
            follow(sprite->tile);
        }
    });
    if (lost) {
        return fail("the image is {}x{} now, and lacks tile {}, which the level uses", fresh.picture->width,
                    fresh.picture->height, *lost);
    }
    return {};
}

/// The ids of the terrains that an auto-tile's rules look at, besides its own.
std::set<std::string> terrainsSeenBy(const AutoTile& autoTile) {
    std::set<std::string> ids = {autoTile.terrain, autoTile.countsAs};
    for (const TileRule& rule : autoTile.rules) {
        ids.insert(rule.values.begin(), rule.values.end());
    }
    ids.erase("");
    ids.erase(autoTile.id);
    return ids;
}

} // namespace

Result<> checkDefinitions(const Level& level) {
    for (const Tileset& tileset : tilesetsOf(level)) {
        SCARP_TRY(within(fmt::format("the tileset \"{}\"", tileset.id), checkTileset(tileset)));
    }
    for (const AutoTile& autoTile : autoTilesOf(level)) {
        SCARP_TRY(within(fmt::format("the auto-tile \"{}\"", autoTile.id), checkAutoTile(level, autoTile)));
    }
    for (const Layer& layer : level.layers) {
        SCARP_TRY(within(fmt::format("the layer \"{}\"", layer.id), checkLayerDefinitions(level, layer)));
    }
    return {};
}

std::set<std::string> autoTilesInUse(const Level& level) {
    std::set<std::string> ids;
    for (const Layer& layer : level.layers) {
        ids.insert(layer.autoTiles.begin(), layer.autoTiles.end());
        forEachKindOfCell(layer.map ? layer.map->cells : CellGrid(),
                          [&](const MapCell& cell) { ids.insert(cell.terrain); });
    }
    for (std::size_t known = 0; known < ids.size();) {
        known = ids.size();
        for (const AutoTile& autoTile : autoTilesOf(level)) {
            if (ids.contains(autoTile.id)) {
                ids.merge(terrainsSeenBy(autoTile));
            }
        }
    }
    ids.erase("");
    return ids;
}

std::set<std::string> tilesetsInUse(const Level& level) {
    std::set<std::string> ids;
    for (const AutoTile& autoTile : autoTilesOf(level)) {
        ids.insert(autoTile.tileset);
    }
    for (const Layer& layer : level.layers) {
        forEachKindOfCell(layer.map ? layer.map->cells : CellGrid(), [&](const MapCell& cell) {
            ids.insert(cell.byHand ? cell.tiles.back().tileset : "");
        });
    }
    forEachObject(level, [&](const Object& object, auto...) {
        ids.insert(object.sprite ? object.sprite->tileset : "");
    });
    ids.erase("");
    return ids;
}

bool usesTileset(const Level& level, const Layer& layer, std::string_view id) {
    bool found = std::ranges::any_of(
        layer.autoTiles, [&](const std::string& each) { return autoTileNamed(level, each)->tileset == id; });
    forEachKindOfCell(layer.map ? layer.map->cells : CellGrid(), [&](const MapCell& cell) {
        found = found || std::ranges::count(cell.tiles, id, &PlacedTile::tileset) > 0;
    });
    return found;
}

void renameTilesets(Level& level, const FollowId& follow) {
    std::vector<Tileset> tilesets = listOf(tilesetsOf(level));
    std::ranges::for_each(tilesets, follow, &Tileset::id);
    setTilesets(level, std::move(tilesets));
    std::vector<AutoTile> autoTiles = listOf(autoTilesOf(level));
    std::ranges::for_each(autoTiles, follow, &AutoTile::tileset);
    setAutoTiles(level, std::move(autoTiles));
    editEveryCell(level,
                  [&](MapCell& cell) { std::ranges::for_each(cell.tiles, follow, &PlacedTile::tileset); });
    editSprites(level, [&](std::optional<Sprite>& sprite) {
        if (!sprite->tileset.empty()) {
            follow(sprite->tileset);
        }
    });
}

void renameAutoTiles(Level& level, const FollowId& follow) {
    std::vector<AutoTile> autoTiles = listOf(autoTilesOf(level));
    for (AutoTile& autoTile : autoTiles) {
        follow(autoTile.id);
        follow(autoTile.terrain);
        follow(autoTile.countsAs);
        for (TileRule& rule : autoTile.rules) {
            std::ranges::for_each(rule.values, follow);
        }
    }
    setAutoTiles(level, std::move(autoTiles));
    for (Layer& layer : level.layers) {
        std::ranges::for_each(layer.autoTiles, follow);
    }
    editEveryCell(level, [&](MapCell& cell) { follow(cell.terrain); });
}

bool haveSameWeights(const Tileset& a, const Tileset& b) {
    const auto agrees = [&](const auto& entry) {
        return a.settingsOf(entry.first).weight == b.settingsOf(entry.first).weight;
    };
    return std::ranges::all_of(a.tiles, agrees) && std::ranges::all_of(b.tiles, agrees);
}

Result<> replaceTileset(Level& level, Tileset tileset) {
    const Tileset old = *tilesetNamed(level, tileset.id);
    const bool resized = old.columns() != tileset.columns() || old.count() != tileset.count();
    if (resized && keepsPlaces(old, tileset)) {
        SCARP_TRY(renumberTiles(level, old, tileset));
    } else if (resized) {
        std::erase_if(tileset.tiles, [&](const auto& entry) { return entry.first >= tileset.count(); });
    }
    SCARP_TRY(checkTileset(tileset));
    const bool picksAnew = resized || !haveSameWeights(old, tileset);
    std::vector<Tileset> tilesets = listOf(tilesetsOf(level));
    *std::ranges::find(tilesets, old.id, &Tileset::id) = std::move(tileset);
    setTilesets(level, std::move(tilesets));
    if (resized) {
        SCARP_TRY(checkDefinitions(level));
    }
    SCARP_TRY(checkSprites(level));
    for (Layer& layer : level.layers) {
        if (usesTileset(level, layer, old.id)) {
            (picksAnew ? refreshTiles : refreshGround)(level, layer);
        }
    }
    return {};
}

Result<> replaceAutoTile(Level& level, const AutoTile& autoTile) {
    std::vector<AutoTile> autoTiles = listOf(autoTilesOf(level));
    AutoTile& old = *std::ranges::find(autoTiles, autoTile.id, &AutoTile::id);
    const bool mayStrandOthers = old.isTerrain() && !autoTile.isTerrain();
    const bool showsEverywhere = changesItsCells(old, autoTile);
    old = autoTile;
    setAutoTiles(level, std::move(autoTiles));
    SCARP_TRY(mayStrandOthers ? checkDefinitions(level) : checkAutoTile(level, autoTile));
    for (Layer& layer : level.layers) {
        if (showsEverywhere || std::ranges::count(layer.autoTiles, autoTile.id) > 0) {
            refreshTiles(level, layer);
        }
    }
    return {};
}

void removeTileset(Level& level, const std::string& id) {
    std::vector<Layer*> users;
    for (Layer& layer : level.layers) {
        if (usesTileset(level, layer, id)) {
            users.push_back(&layer);
        }
    }
    editEveryCell(level, [&](MapCell& cell) {
        if (cell.byHand && cell.tiles.back().tileset == id) {
            cell = cell.form ? MapCell{cell.form, cell.material, cell.terrain} : MapCell();
        }
    });
    std::vector<AutoTile> autoTiles = listOf(autoTilesOf(level));
    for (AutoTile& autoTile : autoTiles) {
        if (autoTile.tileset == id) {
            autoTile.tileset.clear();
            autoTile.rules.clear();
        }
    }
    setAutoTiles(level, std::move(autoTiles));
    editSprites(level, [&](std::optional<Sprite>& sprite) {
        if (sprite->tileset == id) {
            sprite.reset();
        }
    });
    eraseFromList(level.tilesets, [&](const Tileset& tileset) { return tileset.id == id; });
    for (Layer* layer : users) {
        refreshTiles(level, *layer);
    }
}

Result<> removeAutoTile(Level& level, const std::string& id) {
    std::vector<AutoTile> autoTiles = listOf(autoTilesOf(level));
    for (const AutoTile& other : autoTiles) {
        if (terrainsSeenBy(other).contains(id)) {
            return fail("the rules of \"{}\" look at \"{}\"; change or delete those first", other.id, id);
        }
    }
    std::erase_if(autoTiles, [&](const AutoTile& autoTile) { return autoTile.id == id; });
    setAutoTiles(level, std::move(autoTiles));
    editEveryCell(level, [&](MapCell& cell) {
        if (cell.terrain == id) {
            cell = cell.byHand ? MapCell{std::nullopt, cell.material, "", true, cell.tiles}
                               : MapCell{cell.form, cell.material};
        }
    });
    for (Layer& layer : level.layers) {
        std::erase(layer.autoTiles, id);
        refreshTiles(level, layer);
    }
    return {};
}

} // namespace scarp
