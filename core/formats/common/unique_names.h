#pragma once

#include "core/base/text.h"
#include "core/io/text/unicode.h"

#include <map>
#include <set>

namespace scarp {

/// Hands out names that differ from each other in more than letter case.
class UniqueNames {
public:
    /// `wanted`, or if that has gone, `wanted` with a number.
    [[nodiscard]] std::string take(const std::string& wanted) {
        std::string name = wanted;
        int& number = numbers_.try_emplace(lowerCase(wanted), 1).first->second;
        while (!taken_.insert(lowerCase(name)).second) {
            name = wanted + "-" + std::to_string(++number);
        }
        return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> numbers_; // the last that each name got
};

/// What a level of another editor's project is called in one of ours, where that is also the name of its
/// file.
[[nodiscard]] inline std::string fileNameOfLevel(std::string_view name) {
    std::string plain(truncateUtf8(name, 180));
    constexpr std::string_view refused = "/\\<>:\"|?*"; // by some system
    std::ranges::replace_if(
        plain,
        [&](unsigned char letter) {
            return letter < ' ' || refused.find(static_cast<char>(letter)) != std::string_view::npos;
        },
        '-');
    return plain.empty() || plain.starts_with('.') ? "level" + plain : plain;
}

} // namespace scarp
