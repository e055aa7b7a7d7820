#pragma once

#include "core/base/result.h"
#include "core/level/level.h"

// The .scarp file, as docs/level-format.md defines it.

namespace scarp {

/// The same level always gives the same text.
[[nodiscard]] std::string formatLevel(const Level& level);

/// An error names the place in the text.
[[nodiscard]] Result<Level> parseLevel(std::string_view text);

} // namespace scarp
