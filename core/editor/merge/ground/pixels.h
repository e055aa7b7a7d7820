#pragma once

#include "core/editor/merge/report.h"
#include "core/level/level.h"

#include <set>

// The ground and paint of one layer. All versions must have the same layout and number their materials alike.

namespace scarp {

/// A layer's ground and paint, as one side left them.
struct LayerPixels {
    ChunkGrid chunks;
    PaintGrid paint;
    ChunkGrid edits; ///< see core/level/edit/source_edits.h

    /// The materials that this side deleted. That their ground became something else is no edit of the
    /// ground, so it gives way to one.
    std::set<MaterialId> deleted;

    bool reloaded = false; ///< from a changed image, which gives way to edits just as it does in the editor
};

/// `layer` may be null, for no ground.
[[nodiscard]] LayerPixels pixelsOf(const Layer* layer, const Layout& layout,
                                   std::set<MaterialId> deleted = {});

/// Whether a side has edited any pixel.
[[nodiscard]] bool isEdited(const LayerPixels& base, const LayerPixels& side, const Layout& layout);

/// Whether it has built or painted on any pixel outside `area`.
[[nodiscard]] bool isDrawnOutside(const LayerPixels& base, const LayerPixels& side, const Layout& layout,
                                  PixelRect area);

/// For a conflict's message.
[[nodiscard]] std::string describeCells(TileRect cells);

/// Cell by cell, where a pixel layer's cells are pixels. Each patch of cells that the sides made into
/// different things is a conflict. Chunks that only one side changed cost one comparison.
[[nodiscard]] LayerPixels mergePixels(const Versions<LayerPixels>& versions, const TileGrid& grid,
                                      const std::string& place, MergeReport& report);

} // namespace scarp
