#include "core/io/project_file/shared_definitions.h"

#include "core/level/definitions/all_definitions.h"
#include "core/level/definitions/object_definitions.h"
#include "core/level/definitions/object_type.h"
#include "core/level/edit/material_edit.h"
#include "core/level/objects/references.h"
#include "core/level/tile_map/map_definitions.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {
namespace {

/// Gives the tiles of `old` the numbers that their places have in `fresh`. Those of rules may go, since the
/// rules will run again.
Result<> followSheet(Level& level, const Tileset& old, const Tileset& fresh) {
    const auto numberOf = [&](int number) -> std::optional<int> {
        if (keepsPlaces(old, fresh)) {
            return numberInNewSheet(old, fresh, number);
        }
        return number < fresh.count() ? std::optional(number) : std::nullopt;
    };
    std::optional<int> lost;
    const auto follow = [&](MapCell& cell) {
        if (cell.byHand && cell.tiles.back().tileset == old.id && !numberOf(cell.tiles.back().tile)) {
            lost = cell.tiles.back().tile;
            return;
        }
        std::erase_if(cell.tiles,
                      [&](const PlacedTile& tile) { return tile.tileset == old.id && !numberOf(tile.tile); });
        for (PlacedTile& tile : cell.tiles) {
            if (tile.tileset == old.id) {
                tile.tile = *numberOf(tile.tile);
            }
        }
    };
    for (Layer& layer : level.layers) {
        if (layer.map) {
            layer.map->cells = withEveryCell(layer.map->cells, follow);
        }
    }
    if (lost) {
        return fail(R"(it uses tile {} of "{}", which that tileset lacks now)", *lost, old.id);
    }
    editSprites(level, [&](std::optional<Sprite>& sprite) {
        if (sprite->tileset == old.id && !sprite->region) {
            sprite->tile =
                numberOf(sprite->tile).value_or(fresh.count()); // refused later, unless its type has another
        }
    });
    return {};
}

bool haveSameGrid(const Tileset& a, const Tileset& b) {
    return a.columns() == b.columns() && a.count() == b.count();
}

bool pickAlike(const Tileset& a, const Tileset& b) {
    return haveSameGrid(a, b) && haveSameWeights(a, b);
}

/// Runs the rules again, or only derives the ground, where the definitions of `old` that a layer used have
/// changed.
void refreshLayers(Level& level, const Level& old) {
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        Layer& layer = level.layers[i];
        bool retiles = std::ranges::any_of(layer.autoTiles, [&](const std::string& id) {
            AutoTile before = *autoTileNamed(old, id);
            before.uid = autoTileNamed(level, id)->uid;
            return before != *autoTileNamed(level, id);
        });
        retiles = retiles || std::ranges::any_of(autoTilesOf(old), [&](const AutoTile& before) {
                      const AutoTile* now = autoTileNamed(level, before.id);
                      return now != nullptr && changesItsCells(before, *now);
                  });
        bool derives = false;
        for (const Tileset& before : layer.map ? tilesetsOf(old) : std::span<const Tileset>()) {
            const Tileset* now = tilesetNamed(level, before.id);
            if (now != nullptr && !areAlike(before, *now) && usesTileset(old, old.layers[i], before.id)) {
                derives = true;
                retiles = retiles || !pickAlike(before, *now);
            }
        }
        if (retiles) {
            refreshTiles(level, layer);
        } else if (derives) {
            refreshGround(level, layer);
        }
    }
}

/// Those that cells, rules or sprites name, counting tiles that the rules would no longer lay.
std::set<std::string> tilesetsNamedIn(const Level& level) {
    std::set<std::string> ids = tilesetsInUse(level);
    for (const Layer& layer : level.layers) {
        forEachKindOfCell(layer.map ? layer.map->cells : CellGrid(), [&](const MapCell& cell) {
            for (const PlacedTile& tile : cell.tiles) {
                ids.insert(tile.tileset);
            }
        });
    }
    return ids;
}

/// Takes the tilesets and auto-tiles of `shared`, and keeps beside them those in use that it lacks.
Result<> addSharedTiles(Level& level, const Level& shared) {
    const std::set<std::string> usedSheets = tilesetsNamedIn(level);
    const std::set<std::string> usedRules = autoTilesInUse(level);
    const Level old = level;
    std::vector<Tileset> tilesets = listOf(tilesetsOf(shared));
    for (const Tileset& own : tilesetsOf(old)) {
        const Tileset* fresh = tilesetNamed(shared, own.id);
        if (fresh == nullptr && usedSheets.contains(own.id)) {
            tilesets.push_back(own);
        } else if (fresh != nullptr && !haveSameGrid(own, *fresh)) {
            SCARP_TRY(followSheet(level, own, *fresh));
        }
    }
    std::vector<AutoTile> autoTiles = listOf(autoTilesOf(shared));
    for (const std::string& id : usedRules) {
        if (autoTileNamed(shared, id) == nullptr) {
            autoTiles.emplace_back().id = id;
        }
    }
    setTilesets(level, std::move(tilesets));
    setAutoTiles(level, std::move(autoTiles));
    return {};
}

/// Removes what addSharedTiles() has kept.
Result<> removeOwnTiles(Level& level, const Level& shared) {
    const Level both = level;
    for (const AutoTile& autoTile : autoTilesOf(both).subspan(autoTilesOf(shared).size())) {
        SCARP_TRY(removeAutoTile(level, autoTile.id));
    }
    for (const Tileset& tileset : tilesetsOf(both).subspan(tilesetsOf(shared).size())) {
        removeTileset(level, tileset.id);
    }
    level.tilesets = shared.tilesets;
    level.autoTiles = shared.autoTiles;
    return {};
}

void removeOrphans(Level& level, const Level& shared, const Deletions& deletions) {
    std::vector<std::string> ids;
    for (const std::string& type : deletions.typesWithInstances) {
        for (const std::size_t index :
             typeNamed(shared, type) == nullptr ? instancesOf(level, type) : std::vector<std::size_t>()) {
            ids.push_back(level.objects[index].id);
        }
    }
    if (!ids.empty()) {
        removeObjects(level, ids);
    }
}

Level withUsedGroundDefinitions(Level level, bool keepsPlainMaterials) {
    const std::set<std::string> rules = autoTilesInUse(level);
    eraseFromList(level.autoTiles, [&](const AutoTile& autoTile) { return !rules.contains(autoTile.id); });
    const std::set<std::string> sheets = tilesetsNamedIn(level);
    eraseFromList(level.tilesets, [&](const Tileset& tileset) { return !sheets.contains(tileset.id); });

    const std::vector<Material>& all = *level.materials;
    const auto staysAnyway = [&](const Material& material) {
        return keepsPlainMaterials && !material.texture && !material.hasEdgeImages();
    };
    if (std::ranges::all_of(all, staysAnyway)) {
        return level;
    }
    const std::vector<bool> used = materialsInUse(level);
    auto kept = std::make_shared<std::vector<Material>>();
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (used[i] || staysAnyway(all[i])) {
            kept->push_back(all[i]);
        }
    }
    if (kept->empty()) {
        kept->push_back(all.front());
    }
    const std::vector<Layer> layers = level.layers;
    replaceMaterials(level, std::move(kept));
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (const auto& source =
                level.layers[i].source) { // they have not been deleted, and need no substitutes
            auto restored = std::make_shared<LayerSource>(*source);
            restored->substitutes = layers[i].source->substitutes;
            level.layers[i].source = std::move(restored);
        }
    }
    return level;
}

} // namespace

bool areAlike(Tileset a, const Tileset& b) {
    if (a.sheet != b.sheet && a.sheet->image != b.sheet->image) {
        return false;
    }
    a.id = b.id;
    a.uid = b.uid;
    a.sheet = b.sheet;
    a.picture = b.picture;
    return a == b;
}

Result<Level> withDefinitions(Level level, const Level& shared, const Deletions& deletions) {
    if (shareDefinitions(level, shared)) {
        return level;
    }
    replaceMaterials(level, shared.materials, deletions.substitutes);
    removeOrphans(level, shared, deletions);
    if (level.tilesets == shared.tilesets && level.autoTiles == shared.autoTiles) {
        SCARP_TRY(adoptObjectDefinitions(level, shared));
        return level;
    }
    const Level old = level;
    SCARP_TRY(addSharedTiles(level, shared));
    SCARP_TRY(adoptObjectDefinitions(level, shared));
    SCARP_TRY(checkDefinitions(level));
    SCARP_TRY(removeOwnTiles(level, shared));
    refreshLayers(level, old);
    return level;
}

Level withUsedDefinitions(Level level) {
    keepUsedObjectDefinitions(level);
    return withUsedGroundDefinitions(std::move(level), false);
}

Level withEmbeddedDefinitions(Level level) {
    keepUsedObjectDefinitions(level);
    return withUsedGroundDefinitions(std::move(level), true);
}

Level withExportedDefinitions(Level level) {
    level.prefabs = nullptr;
    return withUsedGroundDefinitions(std::move(level), true);
}

} // namespace scarp
