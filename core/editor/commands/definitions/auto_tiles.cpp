#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/io/json/id_list.h"
#include "core/io/json/tile_json.h"
#include "core/level/definitions/sheet_layout.h"
#include "core/level/find_by_id.h"
#include "core/level/tile_map/map_definitions.h"

namespace scarp {
namespace {

/// "rules", followed by those of a "layout". Either replaces the rules that there were.
void readAutoTileFields(const Level& level, const JsonReader& arguments, AutoTile& autoTile) {
    readFields(arguments, autoTile);
    if (arguments["rules"].present() || arguments["layout"].present()) {
        autoTile.rules.clear();
    }
    for (const JsonReader& item : arguments["rules"].itemsIfAny()) {
        item.allowOnly(ruleFieldNames());
        readRule(item, autoTile.rules.emplace_back());
    }
    if (!arguments["layout"].present()) {
        for (const char* field : {"first", "columns", "variants"}) {
            if (arguments[field].present()) {
                arguments[field].refuse("needs a \"layout\"");
            }
        }
        return;
    }
    SheetBlock block;
    readField(arguments["layout"], block.layout);
    block.first = arguments["first"].present() ? arguments["first"].integer(-INT32_MAX, INT32_MAX) : 0;
    block.columns = arguments["columns"].present() ? arguments["columns"].integer(1, limits::sheet) : 0;
    const std::vector<int> variants =
        arguments["variants"].present() ? readTileNumbers(arguments["variants"]) : std::vector<int>();
    const Tileset* tileset = tilesetNamed(level, autoTile.tileset);
    if (tileset != nullptr || readTileset(level, arguments["tileset"]) != nullptr) {
        std::ranges::move(arguments.accept(rulesFor(block, *tileset, variants)),
                          std::back_inserter(autoTile.rules));
    }
}

void addAutoTile(Level& level, const JsonReader& arguments) {
    std::vector<AutoTile> autoTiles = listOf(autoTilesOf(level));
    AutoTile autoTile;
    autoTile.id = autoTile.name = readNewId(arguments, autoTiles, limits::autoTiles, "auto-tiles");
    autoTile.uid = readUid(arguments);
    readAutoTileFields(level, arguments, autoTile);
    autoTiles.push_back(autoTile);
    setAutoTiles(level, std::move(autoTiles));
    report(arguments, checkAutoTile(level, autoTile));
}

/// Lets `change` work on a copy of the auto-tile that the arguments name, which then takes its place.
void changeAutoTile(Level& level, const JsonReader& arguments, const std::function<void(AutoTile&)>& change) {
    const Result<std::size_t> index = findById(autoTilesOf(level), arguments["autotile"].text(), "auto-tile");
    if (report(arguments["autotile"], index)) {
        AutoTile autoTile = autoTilesOf(level)[*index];
        change(autoTile);
        if (arguments.status()) {
            report(arguments, replaceAutoTile(level, autoTile));
        }
    }
}

/// The same for the argument "rule", which is a place in its list.
void changeRule(Level& level, const JsonReader& arguments,
                const std::function<void(std::vector<TileRule>& rules, int index)>& change) {
    changeAutoTile(level, arguments, [&](AutoTile& autoTile) {
        if (autoTile.rules.empty()) {
            arguments["rule"].refuse(fmt::format("\"{}\" has no rules", autoTile.id));
        } else {
            change(autoTile.rules, arguments["rule"].integer(0, static_cast<int>(autoTile.rules.size()) - 1));
        }
    });
}

void setAutoTile(Level& level, const JsonReader& arguments) {
    changeAutoTile(level, arguments,
                   [&](AutoTile& autoTile) { readAutoTileFields(level, arguments, autoTile); });
}

void deleteAutoTile(Level& level, const JsonReader& arguments) {
    const std::string& id = arguments["autotile"].text();
    if (report(arguments["autotile"], findById(autoTilesOf(level), id, "auto-tile"))) {
        report(arguments, removeAutoTile(level, id));
    }
}

void addRule(Level& level, const JsonReader& arguments) {
    changeAutoTile(level, arguments, [&](AutoTile& autoTile) {
        const int last = static_cast<int>(autoTile.rules.size());
        const int to = arguments["to"].present() ? arguments["to"].integer(0, last) : last;
        readRule(arguments, *autoTile.rules.emplace(autoTile.rules.begin() + to));
    });
}

void setRule(Level& level, const JsonReader& arguments) {
    changeRule(level, arguments,
               [&](std::vector<TileRule>& rules, int index) { readRule(arguments, rules[index]); });
}

void moveRule(Level& level, const JsonReader& arguments) {
    changeRule(level, arguments, [&](std::vector<TileRule>& rules, int index) {
        const int to = arguments["to"].integer(0, static_cast<int>(rules.size()) - 1);
        TileRule rule = std::move(rules[index]);
        rules.erase(rules.begin() + index);
        rules.insert(rules.begin() + to, std::move(rule));
    });
}

void deleteRule(Level& level, const JsonReader& arguments) {
    changeRule(level, arguments,
               [](std::vector<TileRule>& rules, int index) { rules.erase(rules.begin() + index); });
}

} // namespace

std::vector<Command> autoTileCommands() {
    return {
        {.id = "autotile.add",
         .label = "Add auto-tile",
         .parameters = fieldNames<AutoTile>({"id", "uid", "layout", "first", "columns", "variants", "rules"}),
         .handler = Edit{addAutoTile}},
        {.id = "autotile.set",
         .label = "Change auto-tile",
         .parameters = fieldNames<AutoTile>({"autotile", "layout", "first", "columns", "variants", "rules"}),
         .handler = Edit{setAutoTile}},
        {.id = "autotile.delete",
         .label = "Delete auto-tile",
         .parameters = {"autotile"},
         .handler = Edit{deleteAutoTile}},
        {.id = "rule.add",
         .label = "Add rule",
         .parameters = ruleFieldNames({"autotile", "to"}),
         .handler = Edit{addRule}},
        {.id = "rule.set",
         .label = "Change rule",
         .parameters = ruleFieldNames({"autotile", "rule"}),
         .handler = Edit{setRule}},
        {.id = "rule.move",
         .label = "Move rule",
         .parameters = {"autotile", "rule", "to"},
         .handler = Edit{moveRule}},
        {.id = "rule.delete",
         .label = "Delete rule",
         .parameters = {"autotile", "rule"},
         .handler = Edit{deleteRule}},
    };
}

} // namespace scarp
