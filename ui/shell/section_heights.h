#pragma once

#include <span>
#include <vector>

namespace scarp {

/// What one section of a sidebar asks for, in pixels and with its title.
struct SectionNeeds {
    double wanted = 0;
    double least = 0; ///< with less, it is of no use
    bool folded = false;
    int rank = 0;            ///< the lower, the more it matters
    bool justOpened = false; ///< so it is the last to be folded for want of room
};

/// Shares a sidebar's height out. A section that gets only `title` is shown folded.
///
/// The open section that matters most takes what is left over. If there is too little, all shrink towards
/// their least, and then those that matter least are folded.
[[nodiscard]] std::vector<double> shareHeight(std::span<const SectionNeeds> sections, double room,
                                              double title);

} // namespace scarp
