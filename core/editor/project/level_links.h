#pragma once

#include "core/level/level.h"

namespace scarp {

/// A reference into another level, or one that names its own.
struct LevelLink {
    ForeignReference target = {};
    std::string object = {};   ///< the id of the one that has it; empty for a path, a layer or the level
    std::string owner;         ///< the same in words
    std::string property = {}; ///< its name
    Point at = {};
    bool isDoor = false;
};

/// Linear in the level's objects.
[[nodiscard]] std::vector<LevelLink> linksOf(const Level& level);

/// Where an object leads, if it is a sensor with a reference called "door". The level is empty for its own.
[[nodiscard]] std::optional<ForeignReference> doorOf(const Object& object);

/// The object of that id, or for an empty one the first spawn point. Null if there is none.
[[nodiscard]] const Object* arrivalIn(const Level& level, std::string_view id);

} // namespace scarp
