#pragma once

class b2Body;

namespace scarp {

// What has to be known of a game's own bodies.

/// Metres from its centre of mass to the furthest side of the box round it.
[[nodiscard]] double radiusOf(const b2Body& guest);

/// Whether ground of the first category stops any of it.
[[nodiscard]] bool meetsPlainGround(const b2Body& guest);

} // namespace scarp
