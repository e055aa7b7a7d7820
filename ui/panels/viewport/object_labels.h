#pragma once

#include "core/editor/workspace.h"

namespace scarp {

/// Writes the names of what is selected or pointed at over the viewport, and on request those of all in view.
void showObjectLabels(const Workspace& workspace);

using ScreenPixel = Coord<ScreenUnit>;

/// Where a label of `size` goes beside `owner`: below, above, right or left, whichever is first to lie in
/// `view` and off the `labels`, and if possible off the other `objects`. None if there is no room.
[[nodiscard]] std::optional<ScreenRect> placeLabel(ScreenRect owner, ScreenPixel size, bool prefersAbove,
                                                   ScreenRect view, std::span<const ScreenRect> labels,
                                                   std::span<const ScreenRect> objects);

} // namespace scarp
