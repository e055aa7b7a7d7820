#pragma once

#include "core/io/text/unicode.h"

namespace scarp {

/// As decodeText(), but what that refuses is left for a parser to refuse.
[[nodiscard]] inline std::string toUtf8(std::string bytes) {
    Result<std::string> text = decodeText(std::move(bytes));
    return text ? std::move(*text) : std::string(1, '\0');
}

} // namespace scarp
