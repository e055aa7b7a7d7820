#pragma once

#include "core/base/image.h"

// The parts of PNG that stb does badly: it ignores checksums, and writes large files slowly.

namespace scarp {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

/// Makes sure that a PNG is whole and that its checksums are right. Returns its width and height.
[[nodiscard]] Result<Pixel> checkPng(std::string_view bytes);

/// 8-bit RGBA.
[[nodiscard]] std::string encodePng(const Image& image);

} // namespace scarp
