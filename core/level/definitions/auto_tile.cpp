#include "core/level/definitions/auto_tile.h"

#include "core/level/definitions/definition_list.h"
#include "core/level/definitions/tileset.h"
#include "core/level/find_by_id.h"

namespace scarp {
namespace {

/// Whether it is `first`, or a letter after that, and the rule has a value for it.
bool isValueLetter(char letter, char first, const TileRule& rule) {
    return letter >= first && letter - first < std::ssize(rule.values);
}

Result<> checkPattern(const TileRule& rule) {
    const std::size_t side = rule.pattern.size();
    if (side % 2 == 0 || side > limits::pattern ||
        std::ranges::any_of(rule.pattern, [&](const std::string& row) { return row.size() != side; })) {
        return fail("a pattern must be a square of 1, 3, 5, 7 or 9 rows, each with as many symbols");
    }
    if (rule.values.size() > symbol::letters) {
        return fail("it can have at most {} values", symbol::letters);
    }
    for (const std::string& row : rule.pattern) {
        for (const char letter : row) {
            if (std::string_view("?#-.*").find(letter) == std::string_view::npos &&
                !isValueLetter(letter, 'a', rule) && !isValueLetter(letter, 'A', rule)) {
                return fail(
                    "the row \"{}\" has an unknown symbol; expected # for the terrain, - for anything else, "
                    "? for "
                    "either, . for no terrain, * for any, or a letter for which \"values\" has a terrain",
                    row);
            }
        }
    }
    const std::string& outside = rule.outside;
    if (outside.size() > 1 || (std::string_view("#.!").find(outside) == std::string_view::npos &&
                               !isValueLetter(outside[0], 'a', rule))) {
        return fail("\"outside\" must be #, ., ! or a small letter for which \"values\" has a terrain");
    }
    return {};
}

Result<> checkRule(const Level& level, const Tileset* tileset, const TileRule& rule) {
    SCARP_TRY(checkPattern(rule));
    for (const std::string& value : rule.values) {
        SCARP_TRY(checkTerrain(level, value));
    }
    for (const int number : rule.tiles) {
        if (tileset == nullptr) {
            return fail("it has tiles, so the auto-tile needs a tileset");
        }
        SCARP_TRY(checkTileNumber(*tileset, number));
        const int columns = tileset->columns();
        const int last = number + (rule.stamp.y - 1) * columns + rule.stamp.x - 1;
        if (number % columns + rule.stamp.x > columns || last >= tileset->count()) {
            return fail("a stamp of {}x{} from tile {} reaches past the sheet", rule.stamp.x, rule.stamp.y,
                        number);
        }
    }
    return {};
}

} // namespace

Result<> checkTerrain(const Level& level, std::string_view id) {
    const AutoTile* autoTile = autoTileNamed(level, id);
    if (autoTile == nullptr) {
        return tl::unexpected(findById(autoTilesOf(level), id, "auto-tile").error());
    }
    if (!autoTile->isTerrain()) {
        return fail("\"{}\" is no terrain; it only has rules for \"{}\"", id, autoTile->terrain);
    }
    return {};
}

Result<> checkAutoTile(const Level& level, const AutoTile& autoTile) {
    if (!autoTile.tileset.empty()) {
        SCARP_TRY(findById(tilesetsOf(level), autoTile.tileset, "tileset"));
    }
    if (!autoTile.isTerrain()) {
        SCARP_TRY(checkTerrain(level, autoTile.terrain));
    }
    if (!autoTile.countsAs.empty()) {
        SCARP_TRY(within("countsAs", checkTerrain(level, autoTile.countsAs)));
    }
    if (autoTile.rules.size() > limits::rules) {
        return fail("an auto-tile can have at most {} rules", limits::rules);
    }
    const Tileset* tileset = tilesetNamed(level, autoTile.tileset);
    for (std::size_t i = 0; i < autoTile.rules.size(); ++i) {
        if (const Result<> sound = checkRule(level, tileset, autoTile.rules[i]); !sound) {
            return within(fmt::format("rule {}", i), sound);
        }
    }
    return {};
}

std::span<const AutoTile> autoTilesOf(const Level& level) {
    return spanOf(level.autoTiles);
}

const AutoTile* autoTileNamed(const Level& level, std::string_view id) {
    return withId(level.autoTiles, id);
}

std::string terrainOfMaterial(const Level& level, MaterialId material) {
    const AutoTile* namesake = autoTileNamed(level, (*level.materials)[material].id);
    return namesake != nullptr && namesake->isTerrain() && namesake->tileset.empty() ? namesake->id : "";
}

void setAutoTiles(Level& level, std::vector<AutoTile> autoTiles) {
    setList(level.autoTiles, std::move(autoTiles));
}

} // namespace scarp
