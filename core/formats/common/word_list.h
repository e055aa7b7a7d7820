#pragma once

#include <span>
#include <string>

namespace scarp {

/// With `separator` between the words, or before the last one `lastSeparator` if that is given.
[[nodiscard]] inline std::string joinWords(std::span<const std::string> words, std::string_view separator,
                                           std::string_view lastSeparator = {}) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) {
            text += i + 1 == words.size() && !lastSeparator.empty() ? lastSeparator : separator;
        }
        text += words[i];
    }
    return text;
}

} // namespace scarp
