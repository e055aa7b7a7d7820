#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace scarp {

enum class StripStyle : std::uint8_t { Plain, Depth, Heat };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(StripStyle /*tag*/) {
    return {"strip", "depth", "steps"};
}

} // namespace scarp
