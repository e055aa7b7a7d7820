#pragma once

#include "core/level/definitions/auto_tile.h"
#include "core/level/tile_map/cells.h"

// The ground of a tile map is derived from its cells and holes, so colliders, blasts and debris need to know
// nothing of tilesets.

namespace scarp {

[[nodiscard]] TerrainCollision terrainCollisionOf(const Level& level, const MapCell& cell);

/// The pixels that a tile's own collision covers, from the corner of its picture once that is flipped.
[[nodiscard]] Mask collisionOf(const Tileset& tileset, int number, Flips flips);

/// Derives the layer's chunks again wherever they touch one of `areas`. Those that come out the same keep
/// their pointers, and new ones that are made of the same tiles share one.
void deriveGround(const Level& level, Layer& layer, std::span<const PixelRect> areas);

/// How many pixels the block's tiles reach out of their cells, at most.
[[nodiscard]] int overhangOf(const Level& level, const CellBlock& block, int cell);

} // namespace scarp
