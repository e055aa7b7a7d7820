#pragma once

#include "core/api/core/online/bytes.h"
#include "core/level/level.h"

namespace scarp {

// What differs between two states of one level, by column, cell and pixel. docs/online.md has the format.

/// It costs the chunks that the two do not share.
void writePatch(const Level& before, const Level& after, ByteWriter& out);

/// Leaves the reader unsound, and the level of no use, unless the patch gives a level that a file could hold.
void applyPatch(ByteReader& in, Level& level);

/// The same for one grid of columns, whose ranges may have any of so many `materials`.
void writeColumnPatch(const ChunkGrid& before, const ChunkGrid& after, ByteWriter& out);
void applyColumnPatch(ByteReader& in, const Layout& layout, std::size_t materials, ChunkGrid& chunks);

} // namespace scarp
