#include "core/formats/tiled/read/wang_sets.h"
#include "core/formats/common/optional_fields.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/definition_list.h"

#include <bit>
#include <charconv>

namespace scarp {
namespace {

/// A tile's colours, clockwise from its top side by way of its corners. They count from 1, and 0 is none.
using WangId = std::array<int, 8>;

struct WangSet {
    std::string name;
    std::vector<std::string> colors; ///< their names
    std::map<int, WangId> tiles;
};

/// A list, or in XML numbers between commas. What is missing is -1.
std::vector<int> readIndices(const JsonReader& reader) {
    std::vector<int> numbers;
    const auto* text = reader.present() ? reader.value()->as<std::string>() : nullptr;
    for (std::size_t at = 0; text != nullptr && at <= text->size();
         at = std::min(text->find(',', at), text->size()) + 1) {
        std::from_chars(text->data() + at, text->data() + text->size(), numbers.emplace_back(-1));
    }
    for (const JsonReader& item : text == nullptr ? reader.itemsIfAny() : std::vector<JsonReader>()) {
        numbers.push_back(item.integer(-1, INT32_MAX - 1));
    }
    return numbers;
}

std::vector<WangSet> readWangSets(const TiledLibrary::Source& source) {
    const auto namesIn = [](const JsonReader& list) {
        std::vector<std::string> names;
        for (const JsonReader& item : list.itemsIfAny()) {
            names.push_back(textOr(item["name"]));
        }
        return names;
    };
    std::vector<WangSet> sets = {{textOr(source.reader["name"]), namesIn(source.reader["terrains"]), {}}};
    for (const auto& [number, details] : source.details) {
        if (const std::vector<int> corners = readIndices(details["terrain"]);
            corners.size() == 4 && std::ranges::max(corners) < limits::autoTiles) {
            sets[0].tiles[number] = {0, corners[1] + 1, 0, corners[3] + 1,
                                     0, corners[2] + 1, 0, corners[0] + 1};
        }
    }
    for (const JsonReader& reader : source.reader["wangsets"].itemsIfAny()) {
        WangSet& set = sets.emplace_back(WangSet{textOr(reader["name"]), namesIn(reader["colors"]), {}});
        for (const JsonReader& tile : reader["wangtiles"].itemsIfAny()) {
            if (const std::vector<int> colors = readIndices(tile["wangid"]); colors.size() == 8) {
                std::ranges::copy(colors, set.tiles[tile["tileid"].integer(0, INT32_MAX)].begin());
            }
        }
    }
    return sets;
}

/// A bit for each neighbour that has to be of the colour, in the order of a WangId. A corner takes the three
/// cells round it.
unsigned neighboursFor(const WangId& tile, int color) {
    unsigned bits = 0;
    for (int place = 0; place < 8; ++place) {
        if (tile[place] == color) {
            bits |= place % 2 == 0 ? 1U << place : std::rotl(std::uint8_t{0b111}, place - 1);
        }
    }
    return bits;
}

/// A tile belongs to its highest colour, and shows that on the next lower one. Rules only ask for terrain, so
/// those that ask for most come first.
std::vector<TileRule> rulesOfColor(const WangSet& set, int color, int tileCount) {
    constexpr std::array<Pixel, 8> compass = {
        {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};
    std::map<unsigned, std::map<int, std::vector<int>>> tiles; // by neighbours, and then by the colour beside
    for (const auto& [number, colors] : set.tiles) {
        if (number >= 0 && number < tileCount && std::ranges::max(colors) == color) {
            const int beside =
                std::ranges::max(colors, {}, [&](int each) { return each == color ? -1 : each; });
            tiles[neighboursFor(colors, color)][beside == color ? 0 : beside].push_back(number);
        }
    }
    std::vector<TileRule> rules;
    for (int count = 8; count >= 0; --count) {
        for (const auto& [bits, variants] : tiles) {
            if (std::popcount(bits) != count) {
                continue;
            }
            TileRule& rule = rules.emplace_back();
            rule.pattern = {"???", "?#?", "???"};
            rule.tiles = variants.begin()->second;
            for (int place = 0; place < 8; ++place) {
                rule.pattern[compass[place].y][compass[place].x] =
                    (bits >> place & 1) != 0 ? symbol::own : symbol::anything;
            }
        }
    }
    if (!rules.empty()) { // for ground that is too thin for any
        TileRule last;
        last.tiles = rules.front().tiles;
        rules.push_back(std::move(last));
    }
    return rules;
}

} // namespace

std::map<int, std::string> addWangSets(const TiledLibrary::Source& source, const std::string& id,
                                       LevelDraft& draft) {
    std::map<int, std::string> terrains;
    UniqueNames names;
    for (const WangSet& set : readWangSets(source)) {
        for (int color = 1; color <= std::ssize(set.colors); ++color) {
            AutoTile terrain;
            terrain.name = set.colors[color - 1].empty() ? set.name : set.colors[color - 1];
            terrain.id = names.take(fmt::format("{} {}", id, terrain.name));
            terrain.tileset = id;
            terrain.joinsEdges = true;
            if (autoTileNamed(draft.level, terrain.id) == nullptr) {
                if (autoTilesOf(draft.level).size() == limits::autoTiles) {
                    draft.addOmission(fmt::format("terrains past the limit of {}", limits::autoTiles));
                    return terrains;
                }
                terrain.rules = rulesOfColor(set, color, tilesetNamed(draft.level, id)->count());
                if (terrain.rules.empty()) {
                    continue;
                }
                putInList(draft.level.autoTiles, terrain);
            }
            for (const auto& [number, colors] : set.tiles) {
                if (std::ranges::max(colors) == color) {
                    terrains.emplace(number, terrain.id);
                }
            }
        }
    }
    return terrains;
}

} // namespace scarp
