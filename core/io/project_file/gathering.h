#pragma once

#include "core/level/level.h"

namespace scarp {

/// What happens when a level and its project have different definitions under one id.
enum class Rivals : std::uint8_t {
    ProjectWins, ///< for a level of the project, whose copy may be out of date
    KeepBoth,    ///< for a newcomer, which is to look and play as it did: its own gets another id
};

struct Joined {
    std::vector<std::string> added; ///< what the project has gained, such as: material "lava"
    std::vector<std::string> notes; ///< what has changed for the level
    Level embedded;                 ///< the project's counterparts of the definitions that the level had
};

/// Adds to `shared` the definitions that only `level` has, and gives `level` all of `shared`. Whatever
/// `rivals` says, both are kept if their uids show them to be different things, or if the level cannot do
/// with the project's. `name` is the level's. It fails if there would be too many, and then changes nothing.
[[nodiscard]] Result<Joined> joinDefinitions(Level& shared, Level& level, const std::string& name,
                                             Rivals rivals);

} // namespace scarp
