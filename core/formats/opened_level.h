#pragma once

#include "core/base/notice.h"
#include "core/level/level.h"

#include <set>

namespace scarp {

/// A level, with what its user should know about how it was read.
struct OpenedLevel {
    /// Something that an import option can pick by name.
    struct Candidate {
        std::string name;
        bool selected = false;
    };

    Level level;
    std::vector<Notice> notices;
    bool imported = false;                   ///< not from a level file, so saving needs a new name
    std::vector<std::string> omissions = {}; ///< what an import could not carry over
    std::vector<Candidate> levels = {};      ///< for ImportOptions::level
    std::vector<Candidate> solids = {};      ///< for ImportOptions::solid
    std::set<std::string> inputs = {};       ///< every file that was read for it
};

} // namespace scarp
