#pragma once

#include "core/base/limits.h"

#include <string_view>

// A type that users set up lists its fields once, in a static `fields(self, visit)`, which calls
// `visit(name, member)` or `visit(name, member, FieldInfo)` for each. The level file, the exports, the
// commands and the inspector all walk that list. An enum takes part through `namesOf(Enum)`.

namespace scarp {

/// The values that a number may take, both ends included.
struct Between {
    double low;
    double high;
};

/// What an object's field measures, for exports that use metres or have y up.
enum class Quantity : std::uint8_t {
    Other,
    Length, ///< pixels
    Vector, ///< pixels, or pixels a second, right and down
    Angle,  ///< degrees, clockwise on the screen
};

struct FieldInfo {
    Between range = {-limits::coordinate, limits::coordinate}; ///< of a number, or of a point's x and y
    Quantity quantity = Quantity::Other;
    bool applies = true;        ///< false while other fields leave it no effect; the inspector then hides it
    std::string_view help = {}; ///< the inspector's tooltip, where the name does not say enough
    bool omitted = false;       ///< while it has its usual value, which files then leave out
};

template <class Enum>
[[nodiscard]] constexpr std::string_view nameOf(Enum value) {
    return namesOf(value)[static_cast<std::size_t>(value)];
}

} // namespace scarp
