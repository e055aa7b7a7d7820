#pragma once

#include "core/editor/document/selection.h"
#include "core/level/edit/cutout.h"

// How rooted objects follow the editor's changes to their ground. See core/level/objects/roots.h.

namespace scarp {

/// For Cutout::rooted: those of `level` that have no ground in `without`, measured from `corner`.
[[nodiscard]] Level liftRooted(const Level& level, const Level& without, Pixel corner);

/// The rooted objects of a cutout, for when its ground is turned. Each keeps its foot on the same ground.
[[nodiscard]] Level turnRooted(const Cutout& cutout, Turn turn);

/// Puts those of the selection on its ground, which has been laid in `level` with its corner at `at`.
[[nodiscard]] Result<> placeRooted(Level& level, const GroundSelection& selection, Pixel at);

/// Deletes those that were lifted with the selection's ground.
void removeLifted(Level& level, const GroundSelection& selection);

/// Says how many rooted objects a change of the ground has deleted. Empty if it has deleted none.
[[nodiscard]] std::string describeUprooted(const Level& before, const Level& level);

} // namespace scarp
