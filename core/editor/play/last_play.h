#pragma once

#include "core/level/level.h"

namespace scarp {

/// What is left of a play once it has stopped.
struct LastPlay {
    struct Damage {
        Level before;
        Level after;
        bool hasMoreElsewhere = false; ///< in levels behind doors, where it cannot be kept
    };

    std::string script;           ///< that replays it; empty if nothing has been played
    std::optional<Damage> damage; ///< until it has been kept
    bool justEnded = false;       ///< since the last frame
};

} // namespace scarp
