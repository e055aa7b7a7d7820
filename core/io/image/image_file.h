#pragma once

#include "core/base/drawing/image.h"
#include "core/io/platform/file.h"

namespace scarp {

/// Whether a JPEG is turned upright as its EXIF data says.
enum class Exif : std::uint8_t { Obey, Ignore };

/// Whether the bytes begin like a PNG, JPEG, BMP or TGA file. File names play no part.
[[nodiscard]] bool looksLikeImage(std::string_view bytes);

/// Whether its colours are only near those that were saved, as a JPEG's are.
[[nodiscard]] bool isLossyImage(std::string_view bytes);

/// From its header, as it is stored.
[[nodiscard]] Result<Pixel> imageSize(std::string_view bytes);

[[nodiscard]] Result<> checkImageSize(Pixel size, int maxSide);

/// Refuses an image that is cut short, fails a checksum, or has a side above `maxSide`.
[[nodiscard]] Result<Image> decodeImage(std::string_view bytes, int maxSide, Exif exif = Exif::Obey);

[[nodiscard]] Result<Image> loadImage(const Path& path);

} // namespace scarp
