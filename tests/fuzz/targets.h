#pragma once

#include <array>
#include <string_view>

namespace scarp::test {

/// Feeds any bytes to one reader, and puts whatever it accepts to use. A fault is a crash or a failed check.
struct FuzzTarget {
    std::string_view name;
    bool (*run)(std::string_view bytes); ///< returns whether they were accepted
};

/// The contents of a difference, without the checksums and the compression that would hide them from the
/// search.
bool fuzzDifference(std::string_view bytes);

[[nodiscard]] const std::array<FuzzTarget, 10>& fuzzTargets();

} // namespace scarp::test
