#pragma once

#include "core/io/json/json_reader.h"
#include "core/level/level.h"

// A layer's "columns" in the game export: {"x": 10, "width": 3, "ranges": [[top, bottom, material], ...]}.

namespace scarp {

/// One object for each run of equal columns that are not empty, from left to right.
[[nodiscard]] Json::Array writeColumns(const Layout& layout, const ChunkGrid& chunks);

/// `level` must have its layout and materials already.
[[nodiscard]] ChunkGrid readColumns(const JsonReader& list, const Level& level);

} // namespace scarp
