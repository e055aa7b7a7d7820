#pragma once

#include "core/base/drawing/image.h"
#include "core/base/notice.h"
#include "core/base/tasks/progress.h"
#include "core/io/image/mask_palette.h"
#include "core/level/level.h"

namespace scarp {

/// What the file says of the image that decides what is solid, beyond its pixels.
struct ImageOrigin {
    const MaskPalette* palette = nullptr; ///< of a mask of ours, which gives the materials and is no art
    bool lossy = false;                   ///< colours that are near enough then count as the same
    bool isGames = false;                 ///< a game's own pixels, of which only alpha says what is solid
};

/// What these colours mean in a mask unless the rule says otherwise. Any other is dirt.
[[nodiscard]] std::vector<ColorChoice> hedgewarsColors();

struct ImageLevel {
    Level level;
    std::vector<Notice> notices = {};
};

/// Makes the layer "terrain" of dirt, painted with `art`. The rule looks at `mask`, or at `art` if that is
/// null.
[[nodiscard]] Result<ImageLevel> levelFromImage(const Image& art, const Image* mask, const SolidRule& rule,
                                                int chunkSize, Progress* progress = nullptr,
                                                ImageOrigin origin = {});

} // namespace scarp
