#include "core/formats/tiled/read/tiled_roles.h"

namespace scarp {
namespace {

using Strength = RoleGuess::Strength;

/// Its own words count first, but those of its groups say more of a plain "ground", and one-way says more
/// than solid.
std::optional<RoleGuess> guessOfNames(const TiledLayer& layer) {
    std::optional<RoleGuess> best;
    for (const RoleGuess& guess : layer.guesses) {
        const bool saysMore = best && best->role == ImportRole::Solid && guess.strength == Strength::Sure &&
                              (guess.role == ImportRole::OneWay ||
                               (best->strength == Strength::Weak && guess.role == ImportRole::Solid));
        if (!best || saysMore) {
            best = guess;
        }
    }
    return best;
}

bool isScenery(const std::optional<RoleGuess>& guess) {
    return guess && (guess->role == ImportRole::Passable || guess->role == ImportRole::Actor);
}

RoleGuess byMarkedTiles() {
    return {ImportRole::ByTiles, "its tileset says which tiles collide", Strength::Weak};
}

std::optional<RoleGuess> guessOfLayer(const TiledLayer& layer, bool isMarked, std::int64_t cellsInMap) {
    std::optional<RoleGuess> guess = guessOfNames(layer);
    if (layer.type == TiledLayer::Type::Image) {
        return RoleGuess{ImportRole::Passable, "it is an image"};
    }
    if (guess && guess->strength == Strength::Sure && !isScenery(guess)) {
        return layer.cells.empty() && layer.reader["objects"].itemsIfAny().empty() ? std::nullopt : guess;
    }
    if (layer.parallax != Point{1, 1}) {
        return RoleGuess{ImportRole::Passable, "it has parallax"};
    }
    if (isMarked && (!guess || guess->strength == Strength::Weak)) {
        return byMarkedTiles();
    }
    if (guess && guess->strength == Strength::Weak && std::ssize(layer.cells) * 10 > cellsInMap * 9) {
        return RoleGuess{ImportRole::Passable, "it fills the map, as a floor seen from above does"};
    }
    return guess;
}

} // namespace

std::vector<TiledLayerRole> settleLayerRoles(std::span<const TiledLayer> layers,
                                             const std::vector<bool>& markedLayers, std::int64_t cellsInMap,
                                             Roles& roles) {
    std::vector<std::optional<RoleGuess>> guesses(layers.size());
    for (std::size_t i = 0; i < layers.size(); ++i) {
        guesses[i] = guessOfLayer(layers[i], markedLayers[i], cellsInMap);
    }
    const bool hasGround = std::ranges::any_of(guesses, [](const std::optional<RoleGuess>& guess) {
        return guess && (guess->role == ImportRole::Solid || guess->role == ImportRole::ByTiles);
    });
    weighGuesses(guesses);

    std::vector<TiledLayerRole> settled;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const bool hasObjects = layers[i].type == TiledLayer::Type::Objects;
        RoleGuess guess = guesses[i].value_or(
            hasObjects ? RoleGuess{ImportRole::Actor, "each object has its own"}
                       : RoleGuess{ImportRole::Passable, "nothing says that it collides"});
        if (isScenery(guess) && markedLayers[i] && !hasGround && layers[i].parallax == Point{1, 1}) {
            guess = byMarkedTiles();
        }
        const ImportRole role =
            roles.settle(RoleRow::Kind::Layer, {layers[i].names.rbegin(), layers[i].names.rend()}, guess);
        settled.push_back({role,
                           isGround(role) && (roles.hasSolidList() ||
                                              (guess.strength == Strength::Sure && isGround(guess.role) &&
                                               std::ranges::count(layers[i].guesses, ImportRole::Solid,
                                                                  &RoleGuess::role) > 0)),
                           hasGround});
    }
    return settled;
}

ImportRole roleOnLayer(const TiledTile& tile, ImportRole layer, const Roles& roles) {
    if (layer == ImportRole::ByTiles) {
        return tile.role.value_or(ImportRole::Passable);
    }
    const bool isUsersChoice = tile.mark && tile.mark->mark.empty();
    if (!isGround(layer) || !tile.role || tile.role == ImportRole::Solid) {
        return layer;
    }
    return isGround(*tile.role) || isUsersChoice || !roles.hasSolidList() ? *tile.role : layer;
}

ImportRole settleObjectRole(const TiledObject& object, const TiledLayerRole& layer, LevelDraft& draft) {
    const TiledTile* tile = object.tile;
    std::optional<RoleGuess> guess = guessFromProperties(object.properties);
    guess = guess ? guess : guessFromWords(object.type, "class");
    guess = guess ? guess : guessFromWords(object.name);
    guess = guess || tile == nullptr ? guess : tile->mark;
    if (object.spawnScore() > 0 || object.isFromScarp()) {
        guess = {ImportRole::Actor, "it is a character or a thing of the game"};
    }
    const bool isNameless = object.name.empty() && object.type.empty() && object.templateName.empty();
    const bool takesLayersRole = isGround(layer.role) || behaviourOf(layer.role) != TileBehaviour::None;
    if (guess && guess->strength == Strength::Platform && !layer.mapHasGround) {
        guess->role = ImportRole::Solid;
    }
    if (takesLayersRole && (!guess || guess->role == ImportRole::Solid)) {
        guess = {layer.role, "its layer is"};
    } else if (!guess && tile != nullptr && !tile->shapes.empty() && isNameless &&
               object.properties.empty()) {
        guess = {ImportRole::Solid, "its tile has collision shapes, and it has no name"};
    }
    RoleGuess result = guess.value_or(RoleGuess{ImportRole::Actor, "it is an object"});
    if (draft.roles.hasSolidList() && isGround(result.role) != isGround(layer.role)) {
        result = {isGround(layer.role) ? layer.role : ImportRole::Actor, "you have chosen the solid layers"};
    } else if (isGround(result.role) && layer.role == ImportRole::Passable) {
        result = {ImportRole::Passable, "its layer is"};
    }

    std::vector<std::string> names = {object.type, object.templateName, result.mark, object.name};
    draft.session.knownNames.insert(names.begin(), names.end());
    std::erase(names, "");
    const bool isWorthARow = !object.type.empty() || !object.templateName.empty() || !result.mark.empty();
    return isWorthARow ? draft.roles.settle(RoleRow::Kind::Class, names, result)
                       : draft.roles.chosen(names).value_or(result.role);
}

} // namespace scarp
