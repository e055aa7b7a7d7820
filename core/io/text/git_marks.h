#pragma once

#include "core/base/result.h"

namespace scarp {

/// For text that could not be parsed: names the cause if it is git's doing, which is a conflict marker or
/// the pointer that Git LFS leaves in place of a file. Lines count from `firstLine`.
[[nodiscard]] Result<> checkNoGitMarks(std::string_view text, int firstLine = 1);

} // namespace scarp
