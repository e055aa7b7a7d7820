#pragma once

#include "core/level/tile_map/cells.h"
#include "core/shading/shade.h"

// What tile maps look like. Their art is sampled from the tilesets, and never kept as paint.

namespace scarp {

/// A layer's tile map, with its chips and paint but not its brightness or opacity.
[[nodiscard]] Image shadeTileMap(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels);

/// The animated tiles of the visible layers in `area` that show another frame at one time than at the other.
[[nodiscard]] std::vector<PixelRect> animatedAreas(const Level& level, PixelRect area, std::int64_t millis,
                                                   std::int64_t otherMillis);

/// When the next frame is due of any animated tile in or near `area`, on a visible layer.
[[nodiscard]] std::optional<std::int64_t> nextTileFrame(const Level& level, PixelRect area,
                                                        std::int64_t millis);

/// Makes a tile layer one of pixels, with its tiles' art as paint. A solid layer keeps its ground, and so
/// loses art that has none. Scenery gets ground of a clear material wherever it has art.
void turnIntoPixels(Level& level, Layer& layer);

} // namespace scarp
