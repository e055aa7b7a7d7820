#pragma once

#include "core/base/result.h"

namespace scarp {

[[nodiscard]] std::string encodeBase64(std::string_view bytes);
[[nodiscard]] Result<std::string> decodeBase64(std::string_view text);

} // namespace scarp
