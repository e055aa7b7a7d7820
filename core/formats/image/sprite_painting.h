#pragma once

#include "core/level/level.h"

namespace scarp {

/// For a picture of the level: a layer's image has the sprites that stand on it, as paint. Those in front of
/// all layers are left out. The result is only good for being drawn.
[[nodiscard]] Result<Level> withSpritesPainted(Level level);

} // namespace scarp
