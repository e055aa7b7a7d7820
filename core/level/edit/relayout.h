#pragma once

#include "core/base/tasks/progress.h"
#include "core/level/level.h"

namespace scarp {

/// The same pixels and paint on a level of another size or chunk size, moved by `offset`. What falls outside
/// is lost, but for objects. A tile layer moves by the nearest whole number of cells.
[[nodiscard]] Result<Level> withLayout(const Level& level, const Layout& layout, Pixel offset = {},
                                       Progress* progress = nullptr);

/// The same pixels, divided into chunks of another size.
[[nodiscard]] Result<Level> withChunkSize(const Level& level, int chunkSize);

} // namespace scarp
