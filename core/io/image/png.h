#pragma once

#include "core/base/drawing/image.h"

#include <functional>

// The parts of PNG that stb does badly: it ignores checksums, and writes large files slowly.

namespace scarp {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

/// Makes sure that a PNG is whole and that its checksums are right. Returns its width and height.
[[nodiscard]] Result<Pixel> checkPng(std::string_view bytes);

/// 8-bit RGBA.
[[nodiscard]] std::string encodePng(const Image& image);

/// The same for a picture that `draw` makes a band at a time, so that it is never whole in memory.
/// A `note` travels with the file as text.
[[nodiscard]] std::string encodePng(PixelRect bounds, const std::function<Image(PixelRect band)>& draw,
                                    std::string_view note = {});

/// What encodePng() was given as a note, or nothing. Any bytes will do.
[[nodiscard]] std::string_view noteOf(std::string_view bytes);

} // namespace scarp
