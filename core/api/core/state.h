#pragma once

#include "core/colliders/collider_cache.h"

#include <scarp/terrain.h>

namespace scarp {

struct Terrain::State {
    /// What no edit changes, which copies share.
    struct Facts {
        std::vector<MaterialInfo> materials;
        std::vector<LayerInfo> layers;
        std::vector<ObjectInfo> objects;
        PropertyMap properties;
    };

    Level level;
    std::shared_ptr<const Facts> facts;
    Ground ground = Ground(level);
    ColliderCache colliders = ColliderCache(); ///< as of the last takeChangedChunks()
    Level shaped = level;                      ///< the same
    std::vector<bool> hasShapes = {};          ///< by chunk; the same
    std::optional<Level> shown = {};           ///< as of the last takeChangedPixels()
};

[[nodiscard]] inline Vec2 toPublic(Point point) {
    return {point.x, point.y};
}

[[nodiscard]] inline Substance substanceFrom(const Level& level, Surface surface) {
    return {static_cast<int>(&layerOf(level, surface) - level.layers.data()), materialIdOf(surface)};
}

} // namespace scarp
