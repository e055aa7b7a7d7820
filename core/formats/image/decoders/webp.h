#pragma once

#include "core/base/drawing/image.h"

namespace scarp {

[[nodiscard]] bool looksLikeWebp(std::string_view bytes);
[[nodiscard]] Result<Pixel> webpSize(std::string_view bytes);
[[nodiscard]] bool isLossyWebp(std::string_view bytes);

/// Its first frame. The caller has checked its size.
[[nodiscard]] Result<Image> decodeWebp(std::string_view bytes);

} // namespace scarp
