#include "core/formats/ldtk/ldtk_rules.h"
#include "core/formats/common/optional_fields.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/definition_list.h"

#include <charconv>

namespace scarp {
namespace {

/// In a pattern: any value, and from which number on a square asks for a group.
constexpr int anyValue = 1'000'001;
constexpr int groupStep = 1000;

bool isBefore(std::string_view version, std::array<int, 3> other) {
    std::array<int, 3> parts = {};
    for (int& part : parts) {
        std::from_chars(version.data(), version.data() + version.size(), part);
        version.remove_prefix(version.find('.') != std::string_view::npos ? version.find('.') + 1
                                                                          : version.size());
    }
    return parts < other;
}

std::set<std::string> biomesOf(const AutoLayer& layer) {
    std::set<std::string> biomes;
    for (const JsonReader& field : layer.level["fieldInstances"].itemsIfAny()) {
        const JsonReader value = field["__value"];
        if (integerOr(field["defUid"], -1, 0, INT32_MAX) ==
                integerOr(layer.definition["biomeFieldUid"], -2, 0, INT32_MAX) &&
            isGiven(value)) {
            for (const JsonReader& item :
                 value.value()->as<Json::Array>() != nullptr ? value.items() : std::vector{value}) {
                biomes.insert(textOr(item));
            }
        }
    }
    return biomes;
}

bool isOnHere(const JsonReader& group, const AutoLayer& layer) {
    const bool isActive = flagOr(group["active"], true);
    if (const std::vector<JsonReader> wanted = group["requiredBiomeValues"].itemsIfAny();
        isActive && !wanted.empty() && isGiven(layer.definition["biomeFieldUid"])) {
        const std::set<std::string> biomes = biomesOf(layer);
        const auto count = std::ranges::count_if(
            wanted, [&](const JsonReader& biome) { return biomes.contains(biome.text()); });
        return count >= (integerOr(group["biomeRequirementMode"], 0, 0, 1) == 0 ? 1 : std::ssize(wanted));
    }
    const int uid = integerOr(group["uid"], -1, 0, INT32_MAX);
    return (isActive && !flagOr(group["isOptional"], false)) ||
           std::ranges::any_of(layer.instance["optionalRules"].itemsIfAny(),
                               [&](const JsonReader& each) { return each.integer(0, INT32_MAX) == uid; });
}

/// The small letter that stands for a terrain, which joins the rule's values.
char letterFor(const std::string& terrain, TileRule& rule) {
    const auto place = std::ranges::find(rule.values, terrain) - rule.values.begin();
    if (place == std::ssize(rule.values)) {
        rule.values.push_back(terrain);
    }
    return static_cast<char>('a' + std::min<std::ptrdiff_t>(place, symbol::letters - 1));
}

/// Returns false if it asks for a value that there is not, and so never fits.
bool readPattern(const JsonReader& source, const IntGrid& grid, TileRule& rule) {
    const int size = source["size"].integer(1, 99);
    const JsonReader squares = source["pattern"];
    if (squares.size() != static_cast<std::size_t>(size) * size) {
        return false;
    }
    rule.pattern.assign(size, std::string(size, symbol::anything));
    for (int i = 0; i < size * size; ++i) {
        const int asked = squares.item(i).integer(-INT32_MAX, INT32_MAX);
        const auto value = grid.values.find(std::abs(asked));
        const auto group = grid.groups.find(std::abs(asked) / groupStep - 1);
        char& letter = rule.pattern[i / size][i % size];
        if (std::abs(asked) == anyValue) {
            letter = asked > 0 ? symbol::anyTerrain : symbol::empty;
        } else if (value != grid.values.end() || group != grid.groups.end()) {
            letter = letterFor(value != grid.values.end() ? value->second.id : group->second, rule);
            letter = asked > 0 ? letter : static_cast<char>(letter - 'a' + 'A');
        } else if (asked > 0) {
            return false;
        }
    }
    const int outside = integerOr(source["outOfBoundsValue"], -1, 0, INT32_MAX);
    rule.outside = outside == 0 ? std::string_view(".") : TileRule::nothingOutside;
    if (const auto value = grid.values.find(outside); value != grid.values.end()) {
        rule.outside = {letterFor(value->second.id, rule)};
    }
    return true;
}

/// Each is the tiles of one variant.
std::vector<std::vector<int>> readVariants(const JsonReader& source) {
    const auto numbersIn = [](const JsonReader& list) {
        std::vector<int> numbers;
        for (const JsonReader& item : list.itemsIfAny()) {
            if (isGiven(item)) { // LDtk leaves null for a tile that a smaller sheet has lost
                numbers.push_back(item.integer(0, INT32_MAX));
            }
        }
        return numbers;
    };
    std::vector<std::vector<int>> variants;
    std::ranges::transform(source["tileRectsIds"].itemsIfAny(), std::back_inserter(variants), numbersIn);
    if (variants.empty() && textOr(source["tileMode"]) == "Stamp") {
        variants.push_back(numbersIn(source["tileIds"]));
    } else if (variants.empty()) {
        for (const int tile : numbersIn(source["tileIds"])) {
            variants.push_back({tile});
        }
    }
    return variants;
}

/// Stamps of several sizes all get the largest, with gaps. Returns false if one has had to be cut or moved
/// for that.
bool readTiles(const JsonReader& source, const Tileset& tileset, int cell, TileRule& rule) {
    const int columns = tileset.columns();
    std::vector<std::vector<int>> variants = readVariants(source);
    variants.resize(std::min<std::size_t>(variants.size(), limits::rules));
    std::vector<PixelRect> blocks;
    for (const std::vector<int>& tiles : variants) {
        PixelRect& block = blocks.emplace_back();
        for (const int tile : tiles) {
            block = enclosing(block, rectOf(Pixel{tile % columns, std::min(tile / columns, limits::tiles)}));
        }
        rule.stamp = {std::clamp(block.width(), rule.stamp.x, limits::stamp),
                      std::clamp(block.height(), rule.stamp.y, limits::stamp)};
    }
    rule.pivot = {numberOr(source["pivotX"], 0, {0, 1}), numberOr(source["pivotY"], 0, {0, 1})};
    bool isExact = true;
    int place = 0;
    for (std::size_t i = 0; i < variants.size(); ++i) {
        const Pixel spare = rule.stamp - Pixel{blocks[i].width(), blocks[i].height()};
        const Pixel wanted = blocks[i].origin() - toPixel({rule.pivot.x * spare.x, rule.pivot.y * spare.y});
        const Pixel corner = {std::max(std::min(wanted.x, columns - rule.stamp.x), 0),
                              std::max(std::min(wanted.y, tileset.rows() - rule.stamp.y), 0)};
        isExact = isExact && (variants[i].empty() || (corner == wanted && std::min(spare.x, spare.y) >= 0));
        rule.tiles.push_back(corner.y * columns + corner.x);
        forEachIn(PixelRect{0, 0, rule.stamp.x, rule.stamp.y}.moved(corner), [&](Pixel part) {
            if (std::ranges::count(variants[i], part.y * columns + part.x) == 0) {
                rule.gaps.push_back(place);
            }
            ++place;
        });
    }
    // LDtk's pivot may lie between two cells.
    const Point exact = {rule.pivot.x * (rule.stamp.x - 1), rule.pivot.y * (rule.stamp.y - 1)};
    rule.offset = toPixel((toPoint(toPixel(exact + Point{0.5, 0.5})) - exact) * cell + Point{0.5, 0.5});
    return isExact;
}

void readPlacing(const JsonReader& source, const AutoLayer& layer, TileRule& rule) {
    const auto pixels = [&](const char* key) {
        return std::clamp(integerOr(source[key], 0, -INT32_MAX, INT32_MAX), -limits::tileOffset / 4,
                          limits::tileOffset / 4);
    };
    const Pixel least = {pixels("tileRandomXMin"), pixels("tileRandomYMin")};
    const Pixel moved = Pixel{pixels("tileXOffset"), pixels("tileYOffset")} + least;
    rule.jitter = {std::max(pixels("tileRandomXMax") - least.x, 0),
                   std::max(pixels("tileRandomYMax") - least.y, 0)};
    rule.offset = rule.offset + moved + pivotShiftOf(layer.definition, layer.instance, layer.tileset.tile.x);

    const double alpha = numberOr(source["alpha"], 1, {0, 1});
    rule.opacity = alpha * layer.opacity;
    rule.stop = flagOr(source["breakOnMatch"], true);
    rule.opaqueStops = !rule.stop && alpha == 1 && moved == Pixel() && rule.jitter == Pixel();
    rule.mirrorX = flagOr(source["flipX"], false);
    rule.mirrorY = flagOr(source["flipY"], false);
}

void readChances(const JsonReader& source, TileRule& rule) {
    const auto whole = [&](const char* key, int low, int high) {
        return std::clamp(integerOr(source[key], low, -INT32_MAX, INT32_MAX), low, high);
    };
    rule.seed = whole("uid", 0, limits::seed);
    rule.chance = std::clamp(numberOr(source["chance"], 1), 0.0, 1.0);
    if (flagOr(source["perlinActive"], false)) {
        rule.noise = 1 / std::clamp(numberOr(source["perlinScale"], 0.2), 0.001, 10.0);
        rule.noiseSeed = whole("perlinSeed", 0, limits::seed);
        rule.octaves = whole("perlinOctaves", 1, 6);
    }
    const std::string checker = textOr(source["checker"]);
    rule.checker = checker == "Horizontal" ? Checker::Rows : Checker::None;
    rule.checker = checker == "Vertical" ? Checker::Columns : rule.checker;
    rule.modulo = {whole("xModulo", 1, 1000), whole("yModulo", 1, 1000)};
    rule.moduloOffset = {rule.checker == Checker::Rows ? 0 : whole("xOffset", 0, 1000),
                         rule.checker == Checker::Columns ? 0 : whole("yOffset", 0, 1000)};
}

} // namespace

Pixel pivotShiftOf(const JsonReader& definition, const JsonReader& instance, int tileSide) {
    const int spare = instance["__gridSize"].integer(1, limits::cell) - tileSide;
    return toPixel(
        Point{numberOr(definition["tilePivotX"], 0, {0, 1}), numberOr(definition["tilePivotY"], 0, {0, 1})} *
        spare);
}

std::string addLdtkRules(const AutoLayer& layer, LdtkProject& project) {
    Level& level = project.draft.level;
    const std::string& name = layer.instance["__identifier"].text();
    AutoTile rules;
    rules.id = name + " rules";
    rules.tileset = layer.tileset.id;
    rules.terrain = layer.source.values.empty() ? "" : layer.source.values.begin()->second.id;
    rules.randomness = isBefore(textOr(project.reader["jsonVersion"], "1.5"), {1, 3, 4}) ? Randomness::OldLdtk
                                                                                         : Randomness::Ldtk;
    std::vector<JsonReader> groups;
    for (const JsonReader& group : layer.definition["autoRuleGroups"].itemsIfAny()) {
        if (isOnHere(group, layer)) {
            groups.push_back(group);
            rules.id +=
                flagOr(group["isOptional"], false) || hasAny(group["requiredBiomeValues"])
                    ? fmt::format(" + {} ({})", textOr(group["name"]), group["uid"].integer(0, INT32_MAX))
                    : "";
        }
    }
    rules.id += isGiven(layer.instance["overrideTilesetUid"]) ? " in " + rules.tileset : "";
    rules.name = rules.id;
    if (autoTileNamed(level, rules.id) != nullptr) {
        return rules.id;
    }

    for (const JsonReader& group : groups) {
        for (const JsonReader& source : group["rules"].itemsIfAny()) {
            TileRule rule;
            rule.name = textOr(group["name"]);
            rule.enabled = flagOr(source["active"], true);
            if (!readTiles(source, layer.tileset, layer.instance["__gridSize"].integer(1, limits::cell),
                           rule)) {
                project.draft.addOmission(
                    fmt::format("the exact place or size of a stamp in the rules of \"{}\"", name));
            }
            readPlacing(source, layer, rule);
            readChances(source, rule);
            if (readPattern(source, layer.source, rule) && !rule.tiles.empty()) {
                rules.rules.push_back(std::move(rule));
            }
        }
    }
    if (rules.rules.empty() || rules.terrain.empty()) {
        return "";
    }
    if (const Result<> sound = checkAutoTile(level, rules);
        !sound || autoTilesOf(level).size() >= limits::autoTiles) {
        project.draft.addOmission(
            fmt::format("the rules of \"{}\", whose tiles stay as they are: {}", name,
                        sound ? "there are too many auto-tiles" : sound.error().message));
        return "";
    }
    putInList(level.autoTiles, rules);
    return rules.id;
}

} // namespace scarp
