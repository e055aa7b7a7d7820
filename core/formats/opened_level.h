#pragma once

#include "core/base/notice.h"
#include "core/level/level.h"

#include <set>

namespace scarp {

/// A layer, value, tile or class of a map, with the role that it has been given.
struct RoleRow {
    enum class Kind : std::uint8_t { Layer, Value, Tile, Class };

    Kind kind = Kind::Layer;
    std::string name; ///< for MapChoices::roles
    ImportRole role = ImportRole::Passable;
    std::string reason;
};

[[nodiscard]] constexpr std::array<std::string_view, 4> namesOf(RoleRow::Kind /*tag*/) {
    return {"layer", "value", "tiles", "class"};
}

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
    std::vector<Candidate> levels = {};      ///< for MapChoices::level
    std::vector<RoleRow> roles = {};
    std::set<std::string> inputs = {}; ///< every file that was read for it
};

} // namespace scarp
