#pragma once

#include "core/terrain/chunk.h"
#include "core/terrain/layout.h"
#include "core/terrain/mask.h"

namespace scarp {

/// What an edit leaves under its mask.
struct Ink {
    std::optional<MaterialId> material; ///< none for air

    [[nodiscard]] static constexpr Ink fill(MaterialId material) { return {material}; }
    [[nodiscard]] static constexpr Ink erase() { return {}; }
};

/// The one way that terrain is edited: whole ranges at a time. `mask` must lie inside the layout.
/// A chunk that comes out the same keeps its pointer, and so does the grid if all of them do.
[[nodiscard]] ChunkGrid applyInk(const ChunkGrid& grid, const Layout& layout, const Mask& mask, Ink ink);

/// `above` laid over `below`, with `offset` added to the materials of `above`. Either may be null.
[[nodiscard]] ChunkPtr overlay(const ChunkPtr& below, const ChunkPtr& above, MaterialId offset);

} // namespace scarp
