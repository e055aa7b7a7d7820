#pragma once

#include "core/base/drawing/image.h"

namespace scarp {

[[nodiscard]] bool looksLikeAseprite(std::string_view bytes);
[[nodiscard]] Result<Pixel> asepriteSize(std::string_view bytes);

/// The visible layers of its first frame, as Aseprite would export them. The caller has checked its size.
[[nodiscard]] Result<Image> decodeAseprite(std::string_view bytes);

} // namespace scarp
