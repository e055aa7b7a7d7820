#pragma once

#include "core/base/drawing/image.h"
#include "core/base/result.h"

#include <functional>

// The parts of PNG that libpng does for us, since stb ignores checksums and writes large files slowly.

namespace scarp {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

struct PngInfo {
    Pixel size;
    std::string metadata; ///< what encodePng() was given; empty in other programs' files
};

/// Makes sure that a PNG is whole and that all its checksums are right. It does not decompress the pixels.
[[nodiscard]] Result<PngInfo> checkPng(std::string_view bytes);

/// 8-bit RGBA. The image must not be empty.
[[nodiscard]] std::string encodePng(const Image& image);

/// The same for an image that `draw` makes a band of rows at a time, so that it is never whole in memory.
/// `metadata` is stored in a text chunk with the keyword "scarp".
[[nodiscard]] std::string encodePng(PixelRect bounds, const std::function<Image(PixelRect band)>& draw,
                                    std::string metadata = {});

} // namespace scarp
