#pragma once

#include "core/base/image.h"
#include "core/level/level.h"

namespace scarp {

/// Which pixels of an image are solid. docs/command-line.md has the rules in full.
struct SolidRule {
    std::optional<int> alphaThreshold; ///< solid above this; 127 by default
    std::optional<Color> key;          ///< the colour of air
    bool invert = false;
};

/// A level, with what its user should know about how it was read.
struct Opened {
    Level level;
    std::vector<std::string> notices;
    bool imported = false; ///< not from a level file, so saving needs a new name
};

/// Makes the layer "terrain" of dirt, painted with `art`. The rule looks at `mask`, or at `art` if that is
/// null.
[[nodiscard]] Result<Opened> importImage(const Image& art, const Image* mask, const SolidRule& rule,
                                         int chunkSize);

} // namespace scarp
