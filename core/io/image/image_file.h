#pragma once

#include "core/base/drawing/image.h"
#include "core/io/platform/file.h"

namespace scarp {

/// Whether the bytes begin like a PNG, JPEG, BMP or TGA file. File names play no part.
[[nodiscard]] bool looksLikeImage(std::string_view bytes);

/// Whether its colours are only near those that were saved, as a JPEG's are.
[[nodiscard]] bool isLossyImage(std::string_view bytes);

/// From its header, as it is stored.
[[nodiscard]] Result<Pixel> imageSize(std::string_view bytes);

[[nodiscard]] Result<> checkImageSize(Pixel size, int maxSide);

/// Refuses an image that is cut short, fails a checksum, or has a side above `maxSide`.
/// A JPEG is turned upright as its EXIF data says.
[[nodiscard]] Result<Image> decodeImage(std::string_view bytes, int maxSide);

[[nodiscard]] Result<Image> loadImage(const Path& path);

} // namespace scarp
