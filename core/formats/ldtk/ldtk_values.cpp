#include "core/formats/ldtk/ldtk_values.h"
#include "core/formats/common/optional_fields.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/definition_list.h"

namespace scarp {
namespace {

using Strength = RoleGuess::Strength;

struct DefinedValue {
    std::string identifier;
    Color color = Material().color;
    int group = 0;
};

struct GridDefinition {
    int uid = 0;
    std::string name;
    std::map<int, DefinedValue> values = {};
    std::map<int, std::string> groups = {};
    bool hasRules = false; ///< its own, or those of a layer that looks at it
    bool isInLevel = false;
};

std::vector<GridDefinition> readGridDefinitions(const LdtkProject& project,
                                                std::span<const JsonReader> layers) {
    std::vector<GridDefinition> grids;
    std::set<int> ruled;
    for (const JsonReader& layer : project.reader["defs"]["layers"].itemsIfAny()) {
        const int uid = layer["uid"].integer(0, INT32_MAX);
        if (hasAny(layer["autoRuleGroups"])) {
            ruled.insert(integerOr(layer["autoSourceLayerDefUid"], uid, 0, INT32_MAX));
        }
        if (textOr(layer["type"], textOr(layer["__type"], "IntGrid")) != "IntGrid") {
            continue;
        }
        GridDefinition& grid = grids.emplace_back(GridDefinition{uid, textOr(layer["identifier"])});
        int place = 0; // which is its number in old projects
        for (const JsonReader& value : layer["intGridValues"].itemsIfAny()) {
            grid.values[integerOr(value["value"], ++place, 1, INT32_MAX)] = {
                textOr(value["identifier"]), value["color"].color(),
                integerOr(value["groupUid"], 0, 0, INT32_MAX)};
        }
        for (const JsonReader& group : layer["intGridValuesGroups"].itemsIfAny()) {
            grid.groups[group["uid"].integer(0, INT32_MAX)] = textOr(group["identifier"]);
        }
    }
    for (const JsonReader& layer : layers) {
        if (layer["__type"].text() != "IntGrid") {
            continue;
        }
        const int uid = integerOr(layer["layerDefUid"], -1, 0, INT32_MAX);
        auto grid = std::ranges::find(grids, uid, &GridDefinition::uid);
        grid = grid != grids.end() ? grid : grids.insert(grid, GridDefinition{uid, ""});
        grid->name = layer["__identifier"].text();
        grid->isInLevel = true;
        for (const int number : readIntGrid(layer).value_or(std::vector<int>())) {
            if (number != 0 && grid->values.size() <= limits::materials) {
                grid->values.try_emplace(number);
            }
        }
    }
    for (GridDefinition& grid : grids) {
        grid.hasRules = ruled.contains(grid.uid);
    }
    return grids;
}

bool isCollisionName(const std::optional<RoleGuess>& guess) {
    return guess && guess->role == ImportRole::Solid;
}

/// By its own name, its group's or its layer's. With no word at all it is solid, unless the project has a
/// layer for collision and this is another.
RoleGuess guessOfValue(const GridDefinition& grid, const DefinedValue& value, bool projectHasCollisionLayer) {
    const std::optional<RoleGuess> ofLayer = guessFromWords(grid.name, "layer's name");
    std::optional<RoleGuess> guess = guessFromWords(value.identifier);
    if (const auto group = grid.groups.find(value.group); !guess && group != grid.groups.end()) {
        guess = guessFromWords(group->second, "group");
    }
    const bool layerSaysMore =
        ofLayer && !isCollisionName(ofLayer) && guess && guess->strength == Strength::Weak;
    guess = guess && !layerSaysMore ? guess : ofLayer;
    if (!guess) {
        return projectHasCollisionLayer ? RoleGuess{ImportRole::Passable, "another layer is for collision"}
                                        : RoleGuess{ImportRole::Solid, "nothing says otherwise"};
    }
    guess->role = guess->role == ImportRole::Actor ? ImportRole::Passable : guess->role;
    return *guess;
}

/// `owners` has the layer whose value each id stands for.
Result<IntGrid> addGrid(const GridDefinition& definition, std::span<const RoleGuess> guesses,
                        std::map<std::string, std::pair<std::string, ImportRole>>& owners,
                        LevelDraft& draft) {
    IntGrid grid;
    const std::string& layer = definition.name;
    for (const auto& [number, value] : definition.values) {
        std::string id = value.identifier.empty() || value.identifier == "art"
                             ? fmt::format("{}-{}", layer, number)
                             : value.identifier;
        const std::string full = fmt::format("{}:{}", layer, id);
        std::vector<std::string> names = {full, fmt::format("{}:{}", layer, number), id,
                                          std::to_string(number), layer};
        std::swap(names[0], names[value.identifier.empty() ? 1 : 0]);
        const ImportRole role = draft.roles.settle(RoleRow::Kind::Value, names, guesses[grid.values.size()]);
        // One that is named like a default material behaves like it.
        const Result<MaterialId> known = findMaterial(draft.level, id);
        Material material = known ? (*draft.level.materials)[*known] : Material{id, id};
        material.color = value.color;
        const Result<MaterialId> index = draft.addMaterial(material);
        SCARP_TRY(index);
        const auto& [owner, itsRole] = owners.try_emplace(id, layer, role).first->second;
        grid.values[number] = {owner == layer || (itsRole == role && value.group == 0) ? id : full, *index,
                               role, value.group};
        grid.hasTerrains = grid.hasTerrains || definition.hasRules || role != ImportRole::Solid;
    }
    if (!grid.hasTerrains) {
        return grid;
    }
    for (const auto& [number, name] : definition.groups) {
        grid.groups[number] =
            fmt::format("any {} of {}", name.empty() ? std::to_string(number) : name, layer);
        draft.addTerrain(grid.groups[number], "", ImportRole::Solid);
    }
    for (const auto& [number, value] : grid.values) {
        draft.addTerrain(value.id, grid.groups.contains(value.group) ? grid.groups[value.group] : "",
                         value.role);
    }
    if (autoTilesOf(draft.level).size() > limits::autoTiles) {
        return fail("it needs more than the limit of {} terrains", limits::autoTiles);
    }
    return grid;
}

bool marksGround(const Tileset* tileset) {
    return tileset != nullptr && std::ranges::any_of(tileset->tiles, [](const auto& entry) {
               const std::optional<RoleGuess> guess = guessFromProperties(entry.second.properties);
               return guess && isGround(guess->role);
           });
}

/// Beside an IntGrid that collides, only a sure name makes a layer of tiles ground.
std::map<int, ImportRole> settleTileLayers(LdtkProject& project, std::span<const JsonReader> layers,
                                           bool hasGround) {
    std::vector<JsonReader> tiled;
    std::ranges::copy_if(layers, std::back_inserter(tiled),
                         [](const JsonReader& layer) { return layer["__type"].text() == "Tiles"; });
    std::vector<std::optional<RoleGuess>> guesses;
    for (const JsonReader& layer : tiled) {
        std::optional<RoleGuess>& guess = guesses.emplace_back(guessFromWords(layer["__identifier"].text()));
        if ((!guess || guess->strength == Strength::Weak) &&
            marksGround(project.tilesetOf(layer["__tilesetDefUid"]))) {
            guess = {ImportRole::ByTiles, "its tileset says which tiles collide", Strength::Weak};
        }
    }
    if (hasGround) {
        guesses.emplace_back(RoleGuess{ImportRole::Solid, ""});
    }
    weighGuesses(guesses);
    std::map<int, ImportRole> roles;
    for (std::size_t i = 0; i < tiled.size(); ++i) {
        roles[integerOr(tiled[i]["layerDefUid"], -1, 0, INT32_MAX)] = project.draft.roles.settle(
            RoleRow::Kind::Layer, {tiled[i]["__identifier"].text()},
            guesses[i].value_or(RoleGuess{ImportRole::Passable, "nothing says that it collides"}));
    }
    return roles;
}

} // namespace

Result<std::vector<int>> readIntGrid(const JsonReader& layer) {
    const int columns = layer["__cWid"].integer(1, limits::levelSide);
    const int rows = layer["__cHei"].integer(1, limits::levelSide);
    const std::int64_t count = std::int64_t{columns} * rows;
    const JsonReader list = layer["intGridCsv"];
    if (!list.present() && isGiven(layer["intGrid"]) && count <= limits::mapCells) { // as before LDtk 0.8
        std::vector<int> cells(count);
        for (const JsonReader& cell : layer["intGrid"].items()) {
            cells[cell["coordId"].integer(0, static_cast<int>(count) - 1)] =
                cell["v"].integer(-1, INT32_MAX - 1) + 1;
        }
        return cells;
    }
    std::vector<int> cells(list.size());
    SCARP_TRY(layer.status());
    if (std::ssize(cells) != count) {
        return fail("intGridCsv has {} values, but {}x{} cells need {}", cells.size(), columns, rows, count);
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const double* number = (*list.value()->as<Json::Array>())[i].as<double>();
        const bool isPlain =
            number != nullptr && *number >= 0 && *number <= INT32_MAX && *number == std::floor(*number);
        cells[i] = isPlain ? static_cast<int>(*number) : list.item(i).integer(0, INT32_MAX);
    }
    return cells;
}

Result<LdtkRoles> settleLdtkRoles(LdtkProject& project, std::span<const JsonReader> layers) {
    std::vector<GridDefinition> definitions = readGridDefinitions(project, layers);
    std::erase_if(definitions, [](const GridDefinition& grid) { return !grid.isInLevel; });
    std::ranges::reverse(definitions); // from back to front
    const bool hasCollisionLayer = std::ranges::any_of(
        definitions, [](const GridDefinition& grid) { return isCollisionName(guessFromWords(grid.name)); });
    std::vector<RoleGuess> guesses;
    for (const GridDefinition& grid : definitions) {
        for (const auto& [number, value] : grid.values) {
            guesses.push_back(guessOfValue(grid, value, hasCollisionLayer));
        }
    }
    const bool hasGround = std::ranges::count(guesses, ImportRole::Solid, &RoleGuess::role) > 0;
    for (RoleGuess& guess : guesses) {
        guess.role = guess.strength == Strength::Platform && !hasGround ? ImportRole::Solid : guess.role;
    }

    LdtkRoles roles;
    std::map<std::string, std::pair<std::string, ImportRole>> owners;
    std::span<const RoleGuess> left = guesses;
    for (const GridDefinition& definition : definitions) {
        Result<IntGrid> grid = addGrid(definition, left, owners, project.draft);
        SCARP_TRY(grid);
        roles.grids[definition.uid] = std::move(*grid);
        left = left.subspan(definition.values.size());
    }
    roles.tileLayers = settleTileLayers(project, layers, hasGround);
    return roles;
}

} // namespace scarp
