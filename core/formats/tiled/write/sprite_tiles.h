#pragma once

#include "core/level/level.h"

// In Tiled an object can only show a tile, which is a whole image or a square of a sheet.

namespace scarp {

[[nodiscard]] inline bool isOneTile(const Sprite& sprite) {
    return !sprite.region && sprite.frames == 1;
}

/// Cuts each region out as an image of its own, and makes each animation a tileset whose first tile plays it.
/// Past the limits on tilesets an animation keeps its first frame, and past those on images a sprite stays as
/// it is. The result is only good for being exported.
[[nodiscard]] Level withSpritesAsTiles(Level level);

} // namespace scarp
