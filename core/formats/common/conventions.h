#pragma once

#include "core/io/json/json_reader.h"
#include "core/level/definitions/tileset.h"
#include "core/level/objects/property.h"
#include "core/level/source.h"

namespace scarp {

// What people mean by the names and properties in their maps.

/// Gives a role outright, by its name.
inline constexpr std::string_view roleProperty = "scarp.role";

[[nodiscard]] constexpr TileBehaviour behaviourOf(ImportRole role) {
    if (role == ImportRole::Ladder) {
        return TileBehaviour::Ladder;
    }
    return role == ImportRole::Hazard ? TileBehaviour::Hazard : TileBehaviour::None;
}

struct RoleGuess {
    enum class Strength : std::uint8_t {
        Sure,
        Weak,     ///< such as "ground", which art layers are called too
        Platform, ///< one-way if the map has other ground, and else the ground itself
    };

    ImportRole role = ImportRole::Passable;
    std::string reason; ///< for the user
    Strength strength = Strength::Sure;
    std::string mark = {}; ///< the name or property that it goes by
    bool isSlope = false;
};

/// `what` is the thing that has the words: "name", "class" or "tag".
[[nodiscard]] std::optional<RoleGuess> guessFromWords(std::string_view words, std::string_view what = "name");

[[nodiscard]] std::optional<RoleGuess> guessFromProperties(const Properties& properties);

/// For a format whose entities are a game's actors, so that only some words count. `tags` is a list, or is
/// missing.
[[nodiscard]] std::optional<RoleGuess> guessOfEntity(const std::string& name, const JsonReader& tags);

/// How surely the player starts at an object: 0 if not at all. Only the highest of a level count.
[[nodiscard]] int spawnScoreOf(std::string_view name, std::string_view type, const Properties& properties);

} // namespace scarp
