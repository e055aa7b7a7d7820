#pragma once

#include <array>
#include <string_view>

namespace scarp::test {

/// Feeds any bytes to one reader, and puts whatever it accepts to use. A fault is a crash or a failed check.
struct FuzzTarget {
    std::string_view name;
    bool (*run)(std::string_view bytes); ///< returns whether they were accepted
};

[[nodiscard]] const std::array<FuzzTarget, 9>& fuzzTargets();

} // namespace scarp::test
