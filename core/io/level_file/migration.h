#pragma once

#include "core/io/json/json.h"

#include <optional>

// Format 1 is format 2 but for two things: it has fewer fields, and a chunk's ranges hold places in the
// level's list of materials, which readPixels() sees to.

namespace scarp {

/// A file of format 1 may have other tools' fields under names that format 2 has given a meaning. This
/// renames them, so that they are kept and not misread: "origin" becomes "format1.origin". None if there are
/// no such fields, which saves copying the file.
[[nodiscard]] std::optional<Json> withNewNamesFreed(const Json& file);

} // namespace scarp
