#pragma once

#include <string_view>

namespace scarp {

/// The values that a number may take, both ends included.
struct Between {
    double low;
    double high;
};

// A type that users set up lists its fields once, in a static `fields(self, visit)`, which calls
// `visit(name, member)` or `visit(name, member, Between)` for each. The level file, the export and the
// commands all walk that list. An enum takes part through `namesOf(Enum)`.

template <class Enum>
[[nodiscard]] constexpr std::string_view nameOf(Enum value) {
    return namesOf(value)[static_cast<std::size_t>(value)];
}

} // namespace scarp
