#pragma once

#include "core/base/drawing/image.h"

namespace scarp {

[[nodiscard]] bool looksLikeGif(std::string_view bytes);
[[nodiscard]] Result<Pixel> gifSize(std::string_view bytes);

/// Its first frame. What that does not cover is transparent, as in a browser. The caller has checked its
/// size.
[[nodiscard]] Result<Image> decodeGif(std::string_view bytes);

} // namespace scarp
