#pragma once

#include "core/base/drawing/image.h"
#include "core/base/tasks/progress.h"
#include "core/formats/image/mask_palette.h"
#include "core/formats/opened_level.h"

namespace scarp {

/// What these colours mean in a mask unless the rule says otherwise. Any other is dirt.
[[nodiscard]] std::vector<ColorChoice> hedgewarsColors();

/// Makes the layer "terrain" of dirt, painted with `art`. The rule looks at `mask`, or at `art` if that is
/// null. With a `palette`, that image is a mask of ours: it gives the materials, and is no art.
[[nodiscard]] Result<OpenedLevel> importImage(const Image& art, const Image* mask, const SolidRule& rule,
                                              int chunkSize, Progress* progress = nullptr,
                                              const MaskPalette* palette = nullptr);

} // namespace scarp
