#pragma once

#include <array>
#include <string_view>

namespace scarp {

/// A level from levels/, built into the program.
struct Sample {
    std::string_view title;
    std::string_view advice;
    std::string_view text; ///< of its file
};

/// The first is the one that the editor starts on.
[[nodiscard]] std::array<Sample, 6> samples();

} // namespace scarp
