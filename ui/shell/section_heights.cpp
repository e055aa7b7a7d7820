#include "ui/shell/section_heights.h"

#include <algorithm>

namespace scarp {

std::vector<double> shareHeight(std::span<const SectionNeeds> sections, double room, double title) {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < sections.size(); ++i) {
        if (!sections[i].folded) {
            open.push_back(i);
        }
    }
    std::ranges::stable_sort(
        open, {}, [&](std::size_t i) { return std::pair(!sections[i].justOpened, sections[i].rank); });

    std::vector<double> heights(sections.size(), title);
    double spare = room - title * static_cast<double>(sections.size());
    double asked = 0; // beyond their least
    std::vector<std::size_t> shown;
    for (const std::size_t i : open) {
        if (shown.empty() || sections[i].least - title <= spare) {
            shown.push_back(i);
            heights[i] = sections[i].least;
            spare -= sections[i].least - title;
            asked += std::max(sections[i].wanted - sections[i].least, 0.0);
        }
    }
    const double share = asked > 0 ? std::clamp(spare / asked, 0.0, 1.0) : 0;
    for (const std::size_t i : shown) {
        const double more = share * std::max(sections[i].wanted - sections[i].least, 0.0);
        heights[i] += more;
        spare -= more;
    }
    if (!shown.empty()) {
        const std::size_t first =
            std::ranges::min(shown, {}, [&](std::size_t i) { return sections[i].rank; });
        heights[first] = std::max(heights[first] + spare, title);
    }
    return heights;
}

} // namespace scarp
