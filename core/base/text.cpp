#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace scarp {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string withCommas(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
        digits.insert(digits.begin() + at, ',');
    }
    return digits;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", withCommas(count), noun, count == 1 ? "" : "s");
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string suggestName(std::string_view unknown, std::span<const std::string_view> known) {
    const std::string typed = lowerCase(unknown.substr(0, 64));
    std::string_view nearest;
    std::size_t nearestDistance = std::min<std::size_t>(typed.size() > 4 ? 3 : 2, typed.size());
    for (const std::string_view name : known) {
        const std::string lower = lowerCase(name);
        const std::size_t distance = editDistance(typed, lower);
        // Two changes can make a short word into quite another, as they make "range" into "angle".
        const bool alike = distance < 2 || typed.size() > 5 || lower.starts_with(typed[0]);
        if (distance < nearestDistance && alike) {
            nearest = name;
            nearestDistance = distance;
        }
    }
    if (!nearest.empty()) {
        return fmt::format("did you mean \"{}\"?", nearest);
    }
    return known.empty() ? "there are none" : fmt::format("choose from {}", fmt::join(known, ", "));
}

} // namespace scarp
