#pragma once

#include "core/base/drawing/image.h"
#include "core/io/image/image_file.h"
#include "core/io/platform/file.h"

// Every kind of image that a user may hand the editor: those of core/io/image, and GIF, WebP and Aseprite
// files, whose libraries a game is spared. Of an animation, these give the first frame.

namespace scarp {

inline constexpr std::string_view artFormats = "a PNG, JPEG, GIF, WebP, BMP, TGA or Aseprite image";

/// By content. File names play no part.
[[nodiscard]] bool looksLikeArt(std::string_view bytes);

/// Whether its colours are only near those that were saved.
[[nodiscard]] bool isLossyArt(std::string_view bytes);

/// From its header.
[[nodiscard]] Result<Pixel> artSize(std::string_view bytes);

/// Refuses an image that is cut short or damaged, or has a side above `maxSide`.
[[nodiscard]] Result<Image> decodeArt(std::string_view bytes, int maxSide, Exif exif = Exif::Obey);

[[nodiscard]] Result<Image> loadArt(const Path& path);

} // namespace scarp
