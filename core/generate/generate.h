#pragma once

#include "core/base/tasks/progress.h"
#include "core/level/level.h"

namespace scarp {

enum class Generator : std::uint8_t { Island, Caves, Hills };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(Generator /*tag*/) {
    return {"island", "caves", "hills"};
}

inline constexpr std::uint32_t defaultSeed = 1;

/// A new level with grass, dirt and rock on its layer "terrain". The pixels depend on the generator, the
/// level's width and height and the seed, and are the same on every machine and with every chunk size.
/// Runs on all cores. Fails if the layout is outside the limits, or if it is cancelled through `progress`.
[[nodiscard]] Result<Level> generateLevel(Generator generator, const Layout& layout, std::uint32_t seed,
                                          Progress* progress = nullptr);

/// An empty room with walls of rock, no gravity, closed borders, and a camera in the middle.
[[nodiscard]] Result<Level> newFlatland(const Layout& layout);

} // namespace scarp
