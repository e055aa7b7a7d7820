#pragma once

#include "core/level/level.h"

namespace scarp {

// A level's definitions as a whole: its materials, tilesets, auto-tiles, enums, types and prefabs. Sprites'
// images go along with them but are never compared, since an image's id stands for its pixels.

/// A level of one empty pixel that holds them. That is how a project keeps its definitions.
[[nodiscard]] Level onlyDefinitions(const Level& level);

/// Only the lists: nothing in `to` is brought up to date.
void copyDefinitions(const Level& from, Level& to);

/// Whether both have the very same lists. Constant time.
[[nodiscard]] bool shareDefinitions(const Level& a, const Level& b);

/// Whether `level` has an equal of each of `other`'s.
[[nodiscard]] bool holdsDefinitionsOf(const Level& level, const Level& other);

/// Whether it has a namesake of each.
[[nodiscard]] bool namesDefinitionsOf(const Level& level, const Level& other);

/// Those of `from` that have a namesake in `level`. They are only to be compared, since they may not be
/// whole.
[[nodiscard]] Level definitionsNamedIn(const Level& level, const Level& from);

} // namespace scarp
