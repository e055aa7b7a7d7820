#pragma once

#include "core/base/tasks/progress.h"
#include "core/io/json/json_reader.h"
#include "core/level/level.h"

// A layer's "chunks" or "tiles", and "paint" in the level file: one chunk a line, row by row.

namespace scarp {

inline constexpr std::array<std::string_view, 2> chunkFields = {"at", "ranges"};
inline constexpr std::array<std::string_view, 2> paintFields = {"at", "png"};

[[nodiscard]] Json writeChunks(const ChunkGrid& chunks);

/// The ranges' materials must be below `materialCount`.
[[nodiscard]] ChunkGrid readChunks(const JsonReader& list, const Layout& layout, int materialCount);

void writePixels(const Level& level, const Layer& layer, Json::Object& object, Progress* progress);

/// `level` must have its layout and materials already.
void readPixels(const JsonReader& object, const Level& level, Layer& layer, Progress* progress);

} // namespace scarp
