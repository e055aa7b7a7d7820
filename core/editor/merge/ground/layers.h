#pragma once

#include "core/editor/merge/lists.h"
#include "core/level/level.h"

// The versions must have the same layout, and number their materials alike.

namespace scarp {

/// By content. `deleted` are the materials that the side of `now` deleted.
[[nodiscard]] bool isSameLayer(const Layer& before, const Layer& now, const Layout& layout,
                               const std::set<MaterialId>& deleted = {});

/// `deleted` are the materials that each side deleted.
[[nodiscard]] Result<MergedList<Layer>> mergeLayers(const Versions<Level>& levels,
                                                    const Versions<std::set<MaterialId>>& deleted,
                                                    MergeReport& report);

} // namespace scarp
