#pragma once

#include "core/level/level.h"

// A rooted decoration or light stands on one pixel of ground, and goes when that does. The editor deletes it.
// In play and in a game the list of objects stays as it is, so there it is only left out while it has no
// ground.

namespace scarp {

/// How far under its centre its foot is, before it is turned: the bottom of what its sprite's first frame
/// shows, or without a sprite, of its shape. Linear in the sprite's transparent margin.
[[nodiscard]] double footDepthOf(const Level& level, const Object& object);

/// The pixel just under its foot, as it is turned.
[[nodiscard]] Pixel rootOf(const Level& level, const Object& object);

/// Whether it is rooted, and has no ground there: on its own layer, or if it has none, on any solid one.
[[nodiscard]] bool isUprooted(const Level& level, const Object& object);

/// Whether isUprooted() would say the same in both of any object. Linear in the layers.
[[nodiscard]] bool haveSameFooting(const Level& a, const Level& b);

/// The rising indices of the uprooted objects. Linear in the objects, unless none is rooted.
[[nodiscard]] std::vector<std::size_t> findUprooted(const Level& level);

/// Those among them that the ground of `before` would hold. If the level has been resized, which moves its
/// objects, it is asked about their places there.
[[nodiscard]] std::vector<std::size_t> findNewlyUprooted(const Level& before, const Level& level);

/// Deletes the latter.
void removeUprooted(const Level& before, Level& level);

} // namespace scarp
