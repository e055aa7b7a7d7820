#pragma once

#include "core/base/result.h"

namespace scarp {

[[nodiscard]] std::string encodeBase64(std::string_view bytes);
[[nodiscard]] Result<std::string> decodeBase64(std::string_view text);

/// A text file's bytes as UTF-8 without a byte order mark. UTF-16, as Windows tools write it, is converted.
[[nodiscard]] std::string toUtf8(std::string bytes);

void appendUtf8(std::string& text, char32_t character);

} // namespace scarp
