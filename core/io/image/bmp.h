#pragma once

#include "core/base/result.h"

namespace scarp {

/// Refuses, by name, the kinds of BMP that stb_image cannot read.
[[nodiscard]] Result<> checkBmpKind(std::string_view bytes);

} // namespace scarp
