#pragma once

#include "core/level/definitions/definition_list.h"
#include "core/level/objects/object_set.h"

namespace scarp {

/// Objects and paths that are placed together, as copies. Those that have a type go on following it.
struct Prefab {
    std::string id;
    std::string name;
    ObjectSet contents;       ///< round the origin, and with no reference to anything else in the level
    std::string uid = {};     ///< if its id was made up: see core/level/ids.h
    std::string unknown = {}; ///< see Level::unknown

    friend bool operator==(const Prefab&, const Prefab&) = default;

    static void fields(auto& self, auto&& visit) { visit("name", self.name); }
};

[[nodiscard]] inline std::span<const Prefab> prefabsOf(const Level& level) {
    return spanOf(level.prefabs);
}

/// Null if there is none.
[[nodiscard]] inline const Prefab* prefabNamed(const Level& level, std::string_view id) {
    return withId(level.prefabs, id);
}

} // namespace scarp
