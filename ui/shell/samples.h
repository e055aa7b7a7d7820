#pragma once

#include "core/editor/project/project_opening.h"

#include <array>
#include <string_view>

namespace scarp {

/// A level or a project from levels/, built into the program.
struct Sample {
    std::string_view title;
    std::string_view advice;
    std::string_view text;                     ///< of its file, or of a project's first level
    std::span<const BuiltInFile> project = {}; ///< empty for a level that stands alone
};

/// The first is the one that the editor starts on.
[[nodiscard]] std::array<Sample, 8> samples();

} // namespace scarp
