#pragma once

#include "core/base/drawing/image.h"

#include <functional>
#include <string>

namespace scarp {

/// An 8-bit RGBA PNG that `draw` makes a band of rows at a time, so that it is never whole in memory.
/// `metadata` is stored in a text chunk with the keyword "scarp".
[[nodiscard]] std::string encodePng(PixelRect bounds, const std::function<Image(PixelRect band)>& draw,
                                    std::string metadata = {});

} // namespace scarp
