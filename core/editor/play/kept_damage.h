#pragma once

#include "core/level/level.h"

namespace scarp {

/// A played copy of `before`, fit to go on editing: without the joints and rooted objects whose ground is
/// gone.
[[nodiscard]] Level withDamageKept(const Level& before, Level played);

} // namespace scarp
