#pragma once

#include "core/level/objects/object_set.h"

namespace scarp {

// How joints follow their objects. An anchor on an object needs no help while that only moves and turns.

/// For objects that have been moved, flipped or turned together, as `place` does to a point, since `before`.
/// The end of a rope that is tied to the ground stays there if its object went alone.
void carryJoints(Level& level, const Level& before, const ObjectIndices& moved,
                 const std::function<Point(Point)>& place);

/// For an object that has been given another shape since `before`. If it was stretched, so are the anchors
/// that lie on it. Others stay where they are in the level.
void reshapeJoints(Level& level, const Level& before, std::size_t object);

/// Copies of the joints whose `a` is one of these objects.
[[nodiscard]] std::vector<Joint> jointsHolding(const Level& level, std::span<const std::size_t> objects);

} // namespace scarp
