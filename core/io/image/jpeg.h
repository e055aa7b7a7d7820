#pragma once

#include "core/base/drawing/image.h"

namespace scarp {

/// Refuses, by name, the kinds of JPEG that stb_image cannot read.
[[nodiscard]] Result<> checkJpegKind(std::string_view bytes);

/// Makes sure that a JPEG is whole, and returns its EXIF orientation: 1 to 8, and 1 where it has none.
[[nodiscard]] Result<int> checkJpeg(std::string_view bytes);

/// The picture as it is meant to be seen, given its EXIF orientation.
[[nodiscard]] Image upright(Image image, int orientation);

} // namespace scarp
