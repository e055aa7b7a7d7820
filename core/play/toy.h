#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace scarp {

enum class Toy : std::uint8_t { Blast, Grenade, Rocket, Drill, Gun, Ball, Crate, Rain, Drag };

[[nodiscard]] constexpr std::array<std::string_view, 9> namesOf(Toy /*tag*/) {
    return {"blast", "grenade", "rocket", "drill", "gun", "ball", "crate", "rain", "drag"};
}

/// The radius of the ground that a toy takes or adds, where a blast's would be `blastRadius`.
[[nodiscard]] constexpr double radiusOf(Toy toy, double blastRadius) {
    return toy == Toy::Drill || toy == Toy::Gun ? blastRadius / 3 : blastRadius;
}

} // namespace scarp
