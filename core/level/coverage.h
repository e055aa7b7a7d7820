#pragma once

#include "core/level/level.h"

namespace scarp {

[[nodiscard]] std::int64_t pixelsIn(const ChunkGrid& chunks);

/// How many pixels are ground in both. Either may be null.
[[nodiscard]] int sharedPixels(const ChunkPtr& a, const ChunkPtr& b);

/// The layer to dig first: the largest solid one that is not locked, or if that is hidden, the art that is
/// linked with it.
[[nodiscard]] const Layer& mainLayer(const Level& level);

/// Links each solid layer that has no link with the scenery that covers most of it, if any covers half, so
/// that edits, blasts and debris take both. Scenery behind all that is linked is a backdrop, which blasts
/// leave alone.
void linkArtWithGround(Level& level);

} // namespace scarp
