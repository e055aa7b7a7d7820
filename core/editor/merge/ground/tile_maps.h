#pragma once

#include "core/base/result.h"
#include "core/editor/merge/report.h"
#include "core/level/level.h"

// The tile maps of one layer. All versions must have the same layout and ids, and number their materials
// alike.

namespace scarp {

/// Whether a side has changed any cell that is authored, any chip or any paint. Both have maps, on one grid.
[[nodiscard]] bool isMapEdited(const Layer& base, const Layer& side, const Layout& layout);

/// Whether it has filled any cell outside `area`. `base` may be null.
[[nodiscard]] bool hasCellsOutside(const Layer* base, const Layer& side, const Layout& layout,
                                   PixelRect area);

/// Gives `merged` the cells, chips, paint and auto-tiles of both sides, which are tile layers on its grid.
/// Its rules are yet to be run, and its ground to be derived.
[[nodiscard]] Result<> mergeTileMaps(const Versions<const Layer*>& layers, const Layout& layout,
                                     const std::string& place, MergeReport& report, Layer& merged);

} // namespace scarp
