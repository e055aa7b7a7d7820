#pragma once

#include "core/base/drawing/image.h"
#include "core/base/result.h"

// PNG for the libraries that games ship, which may need nothing but zlib. So there is no libpng here.

namespace scarp {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

struct PngInfo {
    Pixel size;
    std::string metadata; ///< of an exported mask; empty in other programs' files
};

/// Makes sure that a PNG is whole and that all its checksums are right. It does not decompress the pixels.
[[nodiscard]] Result<PngInfo> checkPng(std::string_view bytes);

/// 8-bit RGBA. The image must not be empty.
[[nodiscard]] std::string encodePng(const Image& image);

} // namespace scarp
