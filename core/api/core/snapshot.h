#pragma once

#include "core/api/core/facts.h"
#include "core/level/ground.h"

#include <scarp/terrain.h>

namespace scarp {

/// A terrain at one moment. It is never changed: an edit makes the next one aside and then takes it in a step
/// that cannot fail. So a failed edit leaves nothing behind, and whoever is reading one may run the game's
/// callbacks, whatever they do to the terrain.
struct TerrainSnapshot {
    Level level;
    std::shared_ptr<const TerrainFacts> facts;
    Ground ground;
};

using SnapshotPtr = std::shared_ptr<const TerrainSnapshot>;

[[nodiscard]] inline Vec2 toPublic(Point point) {
    return {point.x, point.y};
}

[[nodiscard]] inline Vec2 toPublic(Pixel corner) {
    return toPublic(toPoint(corner));
}

[[nodiscard]] inline Area toPublic(PixelRect rect) {
    return {rect.left, rect.top, rect.width(), rect.height()};
}

template <class List>
[[nodiscard]] auto allToPublic(const List& list) {
    std::vector<decltype(toPublic(*list.begin()))> result(list.size());
    std::ranges::transform(list, result.begin(), [](const auto& item) { return toPublic(item); });
    return result;
}

[[nodiscard]] inline Substance substanceFrom(const Level& level, Surface surface) {
    return {static_cast<int>(&layerOf(level, surface) - level.layers.data()), materialIdOf(surface)};
}

} // namespace scarp
