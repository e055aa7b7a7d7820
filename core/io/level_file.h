#pragma once

#include "core/base/result.h"
#include "core/level/level.h"

// The .scarp file, as docs/level-format.md defines it.

namespace scarp {

/// The same level always gives the same text.
[[nodiscard]] std::string formatLevel(const Level& level);

/// An error names the place in the text. Fields that are not known are passed over, with a notice.
[[nodiscard]] Result<Level> parseLevel(std::string_view text, std::vector<std::string>* notices = nullptr);

} // namespace scarp
