#pragma once

#include "core/base/drawing/image.h"
#include "core/level/level.h"

namespace scarp::test {

/// An opaque disc on transparency, in which neighbouring pixels differ in colour.
[[nodiscard]] Image paintedDisc(int width, int height);

/// The same, imported.
[[nodiscard]] Level paintedLevel(int width, int height, int chunkSize = 16);

/// The whole level at full size.
[[nodiscard]] Image pictureOf(const Level& level);

/// The level in tests/data/format-1.scarp, which uses every feature of that format.
[[nodiscard]] Level everything();

} // namespace scarp::test
