#pragma once

#include "core/sdf/light/lamp.h"
#include "core/sdf/light/occupancy.h"

namespace scarp {

/// What decides where a level glows.
struct GlowSources {
    struct Glow {
        double strength = 0;
        double range = 0;
        Color color;

        friend bool operator==(const Glow&, const Glow&) = default;
    };

    // Both are empty if no material glows.
    std::vector<Glow> materials;
    std::vector<ChunkGrid> layers; ///< those that are visible and have no parallax, from the back

    [[nodiscard]] double longestRange() const; ///< pixels
};

[[nodiscard]] GlowSources glowSourcesOf(const Level& level);

/// The glow of one tile of a LightField.
struct TileGlow {
    /// How much of its own colour each cell shows in the dark, row by row. Empty if none does.
    std::vector<std::uint8_t> cells;

    /// In cells. Each stands for about 32 pixels of glowing surface that face one way, and lies in the air
    /// before them.
    std::vector<Lamp> lamps;
};

[[nodiscard]] TileGlow glowOf(const GlowSources& sources, const Layout& layout, int step, Pixel tile,
                              const Occupancy& ground);

} // namespace scarp
