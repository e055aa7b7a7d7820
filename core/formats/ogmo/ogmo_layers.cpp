#include "core/formats/ogmo/ogmo_layers.h"
#include "core/base/text.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/ogmo/ogmo_objects.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/tile_map/map_edit.h"

#include <numeric>

namespace scarp {
namespace {

/// The first of a layer's lists that it has, of which those that end in "2D" are lists of rows.
std::optional<std::string_view> listAmong(const JsonReader& layer,
                                          std::initializer_list<std::string_view> keys) {
    const auto* const found =
        std::ranges::find_if(keys, [&](std::string_view key) { return isGiven(layer[key]); });
    return found != keys.end() ? std::optional(*found) : std::nullopt;
}

/// Calls `visit(at, value)` for the cells of such a list.
template <class Visit>
void forEachValue(const JsonReader& layer, std::string_view key, const Visit& visit) {
    const JsonReader list = layer[key];
    const int columns = layer["gridCellsX"].integer(1, limits::levelSide);
    for (int i = 0; i < static_cast<int>(std::min<std::size_t>(list.size(), limits::mapCells)); ++i) {
        const JsonReader item = list.item(i);
        for (int x = 0;
             key.ends_with("2D") && x < static_cast<int>(std::min<std::size_t>(item.size(), columns)); ++x) {
            visit(TileCoord{x, i}, item.item(x));
        }
        if (!key.ends_with("2D")) {
            visit(TileCoord{i % columns, i / columns}, item);
        }
    }
}

/// Where a layer's cells lie, on the level's square ones.
struct OgmoGrid {
    Pixel cell;
    Pixel offset;
    TileGrid squares;

    OgmoGrid(const JsonReader& layer, const Layout& layout)
        : cell{layer["gridCellWidth"].integer(1, limits::cell),
               layer["gridCellHeight"].integer(1, limits::cell)},
          offset(toPixel({numberOr(layer["offsetX"], 0), numberOr(layer["offsetY"], 0)})),
          squares{layout, std::gcd(cell.x, cell.y)} {}

    [[nodiscard]] PixelRect areaOf(TileCoord at) const {
        return PixelRect{0, 0, cell.x, cell.y}.moved(
            offset +
            Pixel{std::min(at.x, limits::levelSide) * cell.x, std::min(at.y, limits::levelSide) * cell.y});
    }
};

Result<> addGridLayer(const JsonReader& layer, std::string_view key, const RoleGuess& guess,
                      const OgmoProject& project, LevelDraft& draft) {
    const std::string& name = layer["name"].text();
    const std::optional<JsonReader> definition = project.find("layers", "name", name);
    const OgmoGrid grid(layer, draft.level.layout);
    SCARP_TRY(checkMapSize(grid.squares));
    CellWriter cells(grid.squares);
    std::map<std::string, MapCell> values;
    Result<> sound;
    forEachValue(layer, key, [&](TileCoord at, const JsonReader& item) {
        const std::string value =
            item.value()->as<std::string>() != nullptr ? item.text() : formatLine(*item.value());
        if (value == "0" || !sound) {
            return;
        }
        if (!values.contains(value)) {
            Material material = {fmt::format("{}-{}", name, value), fmt::format("{} {}", name, value)};
            material.color = (definition && isGiven((*definition)["legend"])
                                  ? readOgmoColor((*definition)["legend"][value])
                                  : std::nullopt)
                                 .value_or(material.color);
            const Result<MaterialId> index = draft.addMaterial(material);
            sound = index.map([](MaterialId) {});
            draft.addTerrain(
                material.id, "",
                draft.roles.settle(RoleRow::Kind::Value, {fmt::format("{}:{}", name, value), name}, guess));
            values[value] = {TileForm::Block, index.value_or(0), material.id};
        }
        const PixelRect area = intersection(grid.areaOf(at), grid.squares.layout.bounds());
        sound = sound.and_then(
            [&] { return draft.budget.spend(static_cast<double>(grid.squares.touching(area).area())); });
        forEachIn(grid.squares.touching(area), [&](TileCoord square) { cells.set(square, values[value]); });
    });
    SCARP_TRY(sound);
    if (autoTilesOf(draft.level).size() > limits::autoTiles) {
        return fail("it needs more than the limit of {} terrains", limits::autoTiles);
    }
    Layer solid = draft.makeLayer(name);
    solid.visible = false;
    cells.moveInto(solid);
    return draft.addLayer(std::move(solid));
}

/// Null if the project has none of that label.
Result<const Tileset*> tilesetOf(const std::string& label, const OgmoProject& project, LevelDraft& draft) {
    const std::optional<JsonReader> definition = project.find("tilesets", "label", label);
    const Result<std::shared_ptr<const Texture>> sheet =
        definition
            ? loadOgmoImage(project, textOr((*definition)["path"]), textOr((*definition)["image"]), draft)
            : nullptr;
    SCARP_TRY(sheet);
    if (!*sheet) {
        return nullptr;
    }
    Tileset tileset;
    tileset.name = label;
    tileset.sheet = *sheet;
    tileset.tile = {(*definition)["tileWidth"].integer(1, limits::imageSide),
                    (*definition)["tileHeight"].integer(1, limits::imageSide)};
    tileset.margin = integerOr((*definition)["tileMarginX"], 0, 0, limits::imageSide);
    tileset.spacing = integerOr((*definition)["tileSeparationX"], 0, 0, limits::imageSide);
    return draft.addTileset(label, tileset).map([&](const std::string& id) {
        return tilesetNamed(draft.level, id);
    });
}

Result<const Tileset*> standInFor(const std::string& label, Pixel tile, LevelDraft& draft) {
    draft.addNotice(fmt::format(
        "the tileset \"{}\" is in no Ogmo project near by; a placeholder stands in for it", label));
    Tileset tileset;
    tileset.name = label;
    tileset.tile = {std::min(tile.x, 64), std::min(tile.y, 64)};
    tileset.sheet = placeholderOf({32 * tileset.tile.x, 32 * tileset.tile.y});
    return draft.addTileset(label, tileset).map([&](const std::string& id) {
        return tilesetNamed(draft.level, id);
    });
}

Result<> addTileLayer(const JsonReader& layer, std::string_view key, ImportRole role,
                      const OgmoProject& project, LevelDraft& draft) {
    const OgmoGrid grid(layer, draft.level.layout);
    SCARP_TRY(checkMapSize(grid.squares));
    Result<const Tileset*> found = tilesetOf(textOr(layer["tileset"]), project, draft);
    found = found && *found == nullptr ? standInFor(textOr(layer["tileset"]), grid.cell, draft) : found;
    SCARP_TRY(found);
    const Tileset& tileset = **found;

    std::map<TileCoord, int> flags;
    if (const std::optional<std::string_view> list = listAmong(layer, {"tileFlags", "tileFlags2D"})) {
        forEachValue(layer, *list,
                     [&](TileCoord at, const JsonReader& item) { flags[at] = item.integer(0, 7); });
    }
    TileStacks stacks(grid.squares);
    forEachValue(layer, key, [&](TileCoord at, const JsonReader& item) {
        const bool isPlace = item.value()->as<Json::Array>() != nullptr;
        const int first = (isPlace ? item.item(0) : item).integer(-1, INT32_MAX);
        const std::int64_t number =
            first >= 0 && isPlace
                ? std::int64_t{item.item(1).integer(0, INT32_MAX)} * tileset.columns() + first
                : first;
        const int bits = flags.contains(at) ? flags[at] : 0;
        if (number >= 0 && number < tileset.count() &&
            !intersection(grid.areaOf(at), grid.squares.layout.bounds()).empty()) {
            stacks.add(
                tileset,
                {tileset.id, static_cast<int>(number), {(bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0}},
                grid.areaOf(at).origin());
        }
    });
    const std::size_t count = stacks.layers.size();
    SCARP_TRY(draft.addStacks(draft.makeLayer(layer["name"].text()), std::move(stacks)));
    return count > 0 && role != ImportRole::Passable && role != ImportRole::Actor
               ? draft.addGroundUnderTiles(count, role)
               : Result<>();
}

std::optional<std::string_view> gridListOf(const JsonReader& layer) {
    return listAmong(layer, {"grid", "grid2D"});
}

std::optional<std::string_view> tileListOf(const JsonReader& layer) {
    return listAmong(layer, {"data", "data2D", "dataCoords", "dataCoords2D"});
}

/// A grid is for collision, unless it is called something else, or another one is called that.
std::vector<std::optional<RoleGuess>> guessRoles(std::span<const JsonReader> layers) {
    std::vector<std::optional<RoleGuess>> guesses;
    for (const JsonReader& layer : layers) {
        std::optional<RoleGuess>& guess = guesses.emplace_back(guessFromWords(layer["name"].text()));
        if (gridListOf(layer) && !guess) {
            guess = {ImportRole::Solid, "it is a grid", RoleGuess::Strength::Weak};
        } else if (gridListOf(layer) && guess->strength == RoleGuess::Strength::Weak) {
            guess->strength = RoleGuess::Strength::Sure;
        } else if (!gridListOf(layer) && !tileListOf(layer) && guess &&
                   guess->strength != RoleGuess::Strength::Sure) {
            guess.reset();
        }
    }
    weighGuesses(guesses);
    // A game with no grid takes its walls from its main layer of tiles.
    const auto main = std::ranges::find_if(layers, [](const JsonReader& layer) {
        const std::string name = lowerCase(layer["name"].text());
        return tileListOf(layer) && (name.starts_with("tile") || name.starts_with("main") || name == "level");
    });
    if (main != layers.end() &&
        std::ranges::none_of(guesses, [](const auto& guess) { return guess && isGround(guess->role); })) {
        guesses[main - layers.begin()] = {ImportRole::Solid, "it is the main layer, and no other collides"};
    }
    return guesses;
}

} // namespace

std::optional<JsonReader> OgmoProject::find(std::string_view list, std::string_view key,
                                            std::string_view value) const {
    for (const JsonReader& definition : reader[list].itemsIfAny()) {
        if (textOr(definition[key]) == value) {
            return definition;
        }
    }
    return std::nullopt;
}

Result<> addOgmoLayers(const JsonReader& level, const OgmoProject& project, LevelDraft& draft,
                       Progress* progress) {
    Settings& settings = draft.level.settings;
    settings.sky = readOgmoColor(project.reader["backgroundColor"]).value_or(settings.sky);
    readOgmoValues(level, draft, settings.properties);
    std::vector<JsonReader> layers = level["layers"].items();
    std::ranges::reverse(layers); // from back to front
    const std::vector<std::optional<RoleGuess>> guesses = guessRoles(layers);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        beginPart(progress, i, layers.size());
        const JsonReader& layer = layers[i];
        const std::string& name = layer["name"].text();
        const bool hasEntities = isGiven(layer["entities"]);
        const RoleGuess guess = guesses[i].value_or(
            hasEntities ? RoleGuess{ImportRole::Actor, "each entity has its own"}
                        : RoleGuess{ImportRole::Passable, "nothing says that it collides"});
        Result<> added;
        if (const std::optional<std::string_view> grid = gridListOf(layer)) {
            added = addGridLayer(layer, *grid, guess, project, draft);
        } else if (const std::optional<std::string_view> tiles = tileListOf(layer)) {
            added = addTileLayer(layer, *tiles, draft.roles.settle(RoleRow::Kind::Layer, {name}, guess),
                                 project, draft);
        } else if (hasEntities) {
            added = addOgmoEntities(layer, draft.roles.settle(RoleRow::Kind::Layer, {name}, guess), project,
                                    draft);
        } else if (isGiven(layer["decals"])) {
            added = addOgmoDecals(layer, project, draft);
        }
        SCARP_TRY(within(fmt::format("layer \"{}\"", name), added));
    }
    return {};
}

} // namespace scarp
