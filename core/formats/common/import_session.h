#pragma once

#include "core/io/platform/file.h"
#include "core/level/level.h"

namespace scarp {

/// What the levels of one import have in common, so that a project gets each definition once.
struct ImportSession {
    Level definitions;                             ///< those of the last level, which has all before it
    std::map<std::string, std::string> tilesetIds; ///< by what the format knows a tileset by
    std::map<std::pair<Path, std::string>, std::shared_ptr<const Texture>> images; ///< by file and colour key
    std::set<std::string> knownNames;                                              ///< see Roles
    std::map<std::string, std::map<std::string, std::string>>
        entityIds; ///< of LDtk: by level, and then by iid
};

} // namespace scarp
