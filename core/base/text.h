#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace scarp {

/// 1234567 as "1,234,567", whatever the locale.
[[nodiscard]] std::string withCommas(std::int64_t number);

/// "1 pixel", "2,000 pixels".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

/// ASCII letters in lower case; every other byte as it is.
[[nodiscard]] std::string lowerCase(std::string_view text);

/// The end of a message about an unknown name: the nearest known one, or else all of them.
[[nodiscard]] std::string suggestName(std::string_view unknown, std::span<const std::string_view> known);

} // namespace scarp
