#pragma once

#include "core/formats/open.h"

namespace scarp::test {

/// As the command line prints them.
[[nodiscard]] inline std::vector<std::string> noticesOf(const OpenedLevel& opened) {
    std::vector<std::string> lines(opened.notices.size());
    std::ranges::transform(opened.notices, lines.begin(), &Notice::withOption);
    return lines;
}

} // namespace scarp::test
