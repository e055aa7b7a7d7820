#pragma once

#include "core/base/drawing/image.h"

// What the TGA specification says and stb_image passes over: the direction of rows, and what alpha means.

namespace scarp {

/// TGA has no signature, so this goes by its palette flag, image type and bits per pixel.
[[nodiscard]] bool looksLikeTga(std::string_view bytes);

/// Refuses, by name, the kinds of TGA that stb_image cannot read, or would misread.
[[nodiscard]] Result<> checkTgaKind(std::string_view bytes);

[[nodiscard]] Result<Image> decodeTga(std::string_view bytes);

} // namespace scarp
