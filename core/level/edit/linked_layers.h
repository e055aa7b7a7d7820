#pragma once

#include "core/level/edit/edit.h"

// A linked layer takes the edit too. Commands, toys, blasts and the library all come here for what that
// means.

namespace scarp {

/// `layer`, and then the layer that it is linked with, if any.
[[nodiscard]] std::vector<std::size_t> withLinked(const Level& level, std::size_t layer);

/// The solid layer that a layer of scenery follows or is linked with, and so is the art of.
[[nodiscard]] std::optional<std::size_t> findSolidUnder(const Level& level, const Layer& art);

/// The layer whose grid and ground give an edit of `layer` its shape. That is `layer` itself, except that art
/// follows the solid tiles that it is linked with, so that what shows is what collides.
[[nodiscard]] std::size_t leaderOf(const Level& level, std::size_t layer);

/// New ground.
struct Fill {
    MaterialId material = 0;
    FillMode mode = FillMode::Add;
    TileForm form = TileForm::Block; ///< if the leader has tiles
    bool keepPaint = false;          ///< otherwise it shows its material
};

/// Fills `mask` on a layer and on the one that it is linked with. If their leader has tiles, both take the
/// whole cells whose middles it covers. `mask` must lie inside the level. Locks are for the caller to check.
void fillLinked(Level& level, std::size_t layer, const Mask& mask, const Fill& fill);

/// The same for erasing, however hard the ground is.
void eraseLinked(Level& level, std::size_t layer, const Mask& mask);

/// For cells of a tile map that are getting tiles from a tileset. A solid layer that is linked with it gets
/// blocks there, or if it is a hidden tile map the same tiles, to collide by. Scenery is cleared so that the
/// tiles show.
void matchLinked(Level& level, std::size_t layer, const Mask& cells, MaterialId material);

} // namespace scarp
