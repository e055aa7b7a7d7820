#include "core/editor/merge/definitions.h"

#include "core/editor/merge/fields.h"
#include "core/io/json/tile_json.h"
#include "core/level/tile_map/map_definitions.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {
namespace {

bool haveSameSheet(const Tileset* a, const Tileset* b) {
    return a != nullptr && a->images == b->images && a->sheet->source == b->sheet->source &&
           a->sheet->image == b->sheet->image;
}

bool isSameTileset(const Tileset& base, Tileset left) {
    const bool sameSheet = haveSameSheet(&base, &left);
    left.sheet = base.sheet;
    left.picture = base.picture;
    return sameSheet && left == base;
}

Result<TileSettings> mergeTileSettings(const Versions<const TileSettings*>& tile, const std::string& place,
                                       MergeReport& report) {
    Result<TileSettings> merged = mergeFields(tile, place, report);
    if (merged) {
        std::tie(merged->collision, merged->shapes) = mergeValue(
            tile.map([](const TileSettings* each) { return std::pair(each->collision, each->shapes); }),
            place, "its collision", report);
        merged->material =
            mergeValue(tile.map(std::mem_fn(&TileSettings::material)), place, "its material", report);
        merged->frames =
            mergeValue(tile.map(std::mem_fn(&TileSettings::frames)), place, "its frames", report);
    }
    return merged;
}

Result<Tileset> mergeTileset(const Versions<const Tileset*>& tilesets, const std::string& place,
                             MergeReport& report) {
    Result<Tileset> merged = mergeFields(tilesets, place, report);
    SCARP_TRY(merged);
    applyKey(*merged);
    merged->tiles.insert(tilesets.theirs->tiles.begin(), tilesets.theirs->tiles.end());
    const TileSettings plain;
    for (auto& entry : merged->tiles) {
        const auto settingsIn = [&](const Tileset* tileset) {
            return tileset != nullptr ? &tileset->settingsOf(entry.first) : &plain;
        };
        Result<TileSettings> both = mergeTileSettings(
            tilesets.map(settingsIn), fmt::format("tile {} of {}", entry.first, place), report);
        SCARP_TRY(both);
        entry.second = std::move(*both);
    }
    std::erase_if(merged->tiles, [&](const auto& entry) { return entry.second == plain; });
    return merged;
}

/// Rules have no ids. So a side's change is the stretch between what it left alone at the start and at the
/// end.
struct RuleChange {
    std::size_t begin = 0; ///< in the base
    std::size_t end = 0;
    std::span<const TileRule> rules;

    RuleChange(const std::vector<TileRule>& base, const std::vector<TileRule>& side)
        : begin(std::ranges::mismatch(base, side).in1 - base.begin()), end(base.size()),
          rules(std::span(side).subspan(begin)) {
        for (; end > begin && !rules.empty() && base[end - 1] == rules.back(); --end) {
            rules = rules.first(rules.size() - 1);
        }
    }
};

std::vector<TileRule> mergeRules(const Versions<std::vector<TileRule>>& lists, const std::string& place,
                                 MergeReport& report) {
    if (const std::vector<TileRule>* changed = changedOne(lists)) {
        return *changed;
    }
    RuleChange first(lists.base, lists.ours);
    RuleChange second(lists.base, lists.theirs);
    if (first.end > second.begin) {
        std::swap(first, second);
    }
    std::vector<TileRule> merged;
    if (first.end <= second.begin) {
        const std::span<const TileRule> base = lists.base;
        for (const auto part :
             {base.first(first.begin), first.rules, base.subspan(first.end, second.begin - first.end),
              second.rules, base.subspan(second.end)}) {
            merged.insert(merged.end(), part.begin(), part.end());
        }
    } else if (lists.ours.size() == lists.base.size() && lists.theirs.size() == lists.base.size()) {
        for (std::size_t i = 0; i < lists.base.size(); ++i) {
            merged.push_back(
                mergeValue(lists.map([&](const std::vector<TileRule>& rules) { return rules[i]; }), place,
                           fmt::format("rule {}", i), report));
        }
    } else {
        merged = mergeValue(lists, place, "its rules", report);
    }
    return merged;
}

Result<AutoTile> mergeAutoTile(const Versions<const AutoTile*>& autoTiles, const std::string& place,
                               MergeReport& report) {
    Result<AutoTile> merged = mergeFields(autoTiles, place, report);
    if (merged) {
        const auto rulesOf = [](const AutoTile* each) {
            return each != nullptr ? each->rules : std::vector<TileRule>();
        };
        merged->rules = mergeRules(autoTiles.map(rulesOf), place, report);
    }
    return merged;
}

} // namespace

Result<> alignSheets(Versions<Level>& levels, MergeReport& report) {
    const Versions<Level> given = levels;
    for (const Tileset& ours : tilesetsOf(given.ours)) {
        const auto versions = given.map([&](const Level& level) { return tilesetNamed(level, ours.id); });
        if (versions.theirs == nullptr) {
            continue;
        }
        const std::string place = placeOf("tileset", ours.id);
        const Tileset* taken = mergeValue(versions, place, "its image", report, haveSameSheet);
        for (Level* level : {&levels.base, &levels.ours, &levels.theirs}) {
            if (const Tileset* old = tilesetNamed(*level, ours.id);
                old != nullptr && !haveSameSheet(old, taken)) {
                Tileset tileset = *old;
                tileset.sheet = taken->sheet;
                tileset.images = taken->images;
                tileset.tile = taken->images.empty() ? old->tile : taken->tile;
                applyKey(tileset);
                SCARP_TRY(within(place, replaceTileset(*level, std::move(tileset))));
            }
        }
    }
    return {};
}

Result<> mergeDefinitions(const Versions<Level>& levels, Level& merged, MergeReport& report) {
    Result<MergedList<Tileset>> tilesets = mergeList(
        "tileset", levels.map([](const Level& level) { return listOf(tilesetsOf(level)); }), report,
        [&](const Versions<const Tileset*>& versions, const std::string& place) {
            return mergeTileset(versions, place, report);
        },
        [](const Tileset& base, const Tileset& left, Branch) { return isSameTileset(base, left); });
    SCARP_TRY(tilesets);
    Result<MergedList<AutoTile>> autoTiles = mergeList(
        "auto-tile", levels.map([](const Level& level) { return listOf(autoTilesOf(level)); }), report,
        [&](const Versions<const AutoTile*>& versions, const std::string& place) {
            return mergeAutoTile(versions, place, report);
        },
        [](const AutoTile& base, const AutoTile& left, Branch) { return base == left; });
    SCARP_TRY(autoTiles);

    if (tilesets->items.size() > limits::tilesets || autoTiles->items.size() > limits::autoTiles) {
        return fail("together the two sides have more than {} tilesets or {} auto-tiles", limits::tilesets,
                    limits::autoTiles);
    }

    Level needs = merged; // with a layer that runs all the auto-tiles that stay
    setAutoTiles(needs, autoTiles->items);
    std::ranges::transform(autoTiles->remaining(), std::back_inserter(needs.layers.emplace_back().autoTiles),
                           &AutoTile::id);
    for (const std::string& id : autoTilesInUse(needs)) {
        autoTiles->keep(id, "used it", report);
    }
    setAutoTiles(merged, autoTiles->remaining());
    for (const std::string& id : tilesetsInUse(merged)) {
        tilesets->keep(id, "used it", report);
    }
    setTilesets(merged, tilesets->remaining());

    for (Layer& layer : merged.layers) {
        if (layer.map) { // the rules' tiles may be of a tileset that has gone
            layer.map->cells = withEveryCell(layer.map->cells, [](MapCell& cell) { cell = cell.authored(); });
        } else if (needsTileMap(layer)) {
            SCARP_TRY(makeTileMap(merged, layer));
        }
    }
    SCARP_TRY(within("the two sides' tiles do not go together", checkDefinitions(merged)));
    for (Layer& layer : merged.layers) {
        refreshTiles(merged, layer);
    }
    return {};
}

} // namespace scarp
