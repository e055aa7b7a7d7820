#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace scarp {

enum class Toy : std::uint8_t { Blast, Grenade, Rocket, Drill, Gun, Ball, Crate, Rain, Drag };

[[nodiscard]] constexpr std::array<std::string_view, 9> namesOf(Toy /*tag*/) {
    return {"blast", "grenade", "rocket", "drill", "gun", "ball", "crate", "rain", "drag"};
}

} // namespace scarp
