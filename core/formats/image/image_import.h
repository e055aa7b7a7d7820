#pragma once

#include "core/base/drawing/image.h"
#include "core/base/notice.h"
#include "core/base/tasks/progress.h"
#include "core/formats/image/mask_palette.h"
#include "core/level/level.h"

namespace scarp {

/// A level, with what its user should know about how it was read.
struct OpenedLevel {
    Level level;
    std::vector<Notice> notices;
    bool imported = false;                   ///< not from a level file, so saving needs a new name
    std::vector<std::string> omissions = {}; ///< what an import could not carry over

    // What else could have been chosen.
    struct Candidate {
        std::string name;
        bool selected = false;
    };
    std::vector<Candidate> levels = {};
    std::vector<Candidate> solids = {};
};

/// What these colours mean in a mask unless the rule says otherwise. Any other is dirt.
[[nodiscard]] std::vector<ColorChoice> hedgewarsColors();

/// Makes the layer "terrain" of dirt, painted with `art`. The rule looks at `mask`, or at `art` if that is
/// null. With a `palette`, that image is a mask of ours: it gives the materials, and is no art.
[[nodiscard]] Result<OpenedLevel> importImage(const Image& art, const Image* mask, const SolidRule& rule,
                                              int chunkSize, Progress* progress = nullptr,
                                              const MaskPalette* palette = nullptr);

} // namespace scarp
