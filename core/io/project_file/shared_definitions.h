#pragma once

#include "core/level/definitions/tileset.h"

#include <map>
#include <set>

namespace scarp {

// Giving a level its project's definitions, and cutting them down again for its file.

/// What is to become of things whose definition has been deleted, where the user has chosen that.
struct Deletions {
    std::map<std::string, std::string> substitutes = {}; ///< for materials, by id
    std::set<std::string> typesWithInstances = {};       ///< whose instances go too
};

/// The level with the very lists of `shared`, and with its ground, tiles and objects brought up to date. What
/// it uses and `shared` lacks goes as it does when that is deleted. It is refused if it uses a tile that a
/// sheet has lost, or a terrain that is none any more. A level that has those lists already comes back equal.
[[nodiscard]] Result<Level> withDefinitions(Level level, const Level& shared,
                                            const Deletions& deletions = {});

/// With only the definitions that something in it uses, but at least one material.
[[nodiscard]] Level withUsedDefinitions(Level level);

/// As its file holds it: the same, but with every material that has no image, to paint with when it is alone.
[[nodiscard]] Level withEmbeddedDefinitions(Level level);

/// As its export has it: the same, but with every type and enum, since a game also makes objects that no
/// level places.
[[nodiscard]] Level withExportedDefinitions(Level level);

/// Whether two tilesets differ in nothing but their ids and uids, and where their sheets came from.
[[nodiscard]] bool areAlike(Tileset a, const Tileset& b);

} // namespace scarp
