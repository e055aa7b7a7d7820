#pragma once

#include "core/level/material.h"

namespace scarp {

/// Which colour of a mask stands for which material. An exported mask carries it as metadata, so that it
/// imports as the ground that it was made from.
struct MaskPalette {
    std::vector<Material> materials;
    std::vector<Color> colors; ///< all different
};

/// Each material's own colour, or the next free one.
[[nodiscard]] MaskPalette paletteFor(const std::vector<Material>& materials);

[[nodiscard]] std::string formatPalette(const MaskPalette& palette);
[[nodiscard]] Result<MaskPalette> parsePalette(std::string_view text);

} // namespace scarp
