#pragma once

#include "core/base/image.h"
#include "core/base/progress.h"
#include "core/level/level.h"

namespace scarp {

/// A level, with what its user should know about how it was read.
struct Opened {
    Level level;
    std::vector<std::string> notices;
    bool imported = false; ///< not from a level file, so saving needs a new name
};

/// Makes the layer "terrain" of dirt, painted with `art`. The rule looks at `mask`, or at `art` if that is
/// null.
[[nodiscard]] Result<Opened> importImage(const Image& art, const Image* mask, const SolidRule& rule,
                                         int chunkSize, Progress* progress = nullptr);

} // namespace scarp
