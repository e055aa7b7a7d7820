#pragma once

#include "core/base/tasks/progress.h"
#include "core/io/json/json_reader.h"
#include "core/level/level.h"

// A layer's "chunks" or "tiles", and "paint" in the level file: one chunk a line, row by row.

namespace scarp {

inline constexpr std::array<std::string_view, 3> chunkFields = {"at", "materials", "ranges"};
inline constexpr std::array<std::string_view, 2> numberedChunkFields = {"at", "ranges"};
inline constexpr std::array<std::string_view, 2> paintFields = {"at", "png"};

/// Chunks whose ranges hold plain numbers, below `count`, and name no materials.
[[nodiscard]] Json writeNumberedChunks(const ChunkGrid& chunks, std::size_t count);
[[nodiscard]] ChunkGrid readNumberedChunks(const JsonReader& list, const Layout& layout, std::size_t count);

void writePixels(const Level& level, const Layer& layer, Json::Object& object, Progress* progress);

/// `level` must have its layout and materials already. `version` is the file's.
void readPixels(const JsonReader& object, int version, const Level& level, Layer& layer, Progress* progress);

} // namespace scarp
