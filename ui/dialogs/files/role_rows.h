#pragma once

#include "core/formats/opened_level.h"

#include <span>

namespace scarp {

/// A list of an import's roles with their reasons, in which a click on another role adds to `choices`.
void showRoleRows(std::span<const RoleRow> rows, std::map<std::string, ImportRole>& choices, float height);

} // namespace scarp
