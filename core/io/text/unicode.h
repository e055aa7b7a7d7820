#pragma once

#include "core/base/result.h"

namespace scarp {

/// A text file's bytes as UTF-8 without a byte order mark. UTF-16, as Windows tools write it, is converted,
/// and refused if it is not valid. Anything else is taken for UTF-8, and is not checked.
[[nodiscard]] Result<std::string> decodeText(std::string bytes);

void appendUtf8(std::string& text, char32_t character);

/// Takes the first character off text that is not empty. A byte that starts none gives 0.
char32_t takeLetter(std::string_view& text);

/// The first `maxBytes` bytes, or fewer so as not to cut a character in two.
[[nodiscard]] std::string_view truncateUtf8(std::string_view text, std::size_t maxBytes);

} // namespace scarp
