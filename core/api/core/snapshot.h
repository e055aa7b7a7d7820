#pragma once

#include "core/api/core/facts.h"
#include "core/api/core/online/crater_log.h"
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
    ChunkGrid held; ///< the ground when nothing was last known to be loose
    CraterLog craters = {};
};

using SnapshotPtr = std::shared_ptr<const TerrainSnapshot>;

/// The one that follows `before` when `craters` and any other edits have made `level` of it. None if that has
/// too many cells for its colliders.
[[nodiscard]] std::optional<TerrainSnapshot> nextSnapshot(const TerrainSnapshot& before, Level level,
                                                          std::span<const DugCrater> craters = {});

[[nodiscard]] inline std::uint32_t toPublic(Color color) {
    return static_cast<std::uint32_t>(color.r << 16 | color.g << 8 | color.b);
}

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

[[nodiscard]] inline Substance substanceIn(const Ground& ground, Surface surface) {
    return {ground.parts()[partOf(surface)].layer, materialIdOf(surface)};
}

} // namespace scarp
