#include "core/editor/merge/order.h"

#include <map>

namespace scarp {
namespace {

using PlaceById = std::map<std::string_view, int>;

/// Where an item goes. Those that stayed put keep their places in the base, and the rest hang on them.
struct Berth {
    int anchor = -1; ///< the place in the base that it follows, or -1
    int rank = 0;    ///< 0 for the anchor itself, 1 for ours and 2 for theirs
    int index = 0;   ///< in its own list

    friend auto operator<=>(const Berth&, const Berth&) = default;
};

/// By place in the base: the most items that `list` has in their old order. The others count as moved.
std::vector<bool> findUnmoved(const std::vector<std::string>& list, const PlaceById& base) {
    std::vector<int> ends; // for each length, the lowest place that a rising sequence so long ends in
    std::vector<int> previous(base.size(), -1);
    for (const std::string& id : list) {
        if (const auto found = base.find(id); found != base.end()) {
            const auto length = std::ranges::lower_bound(ends, found->second) - ends.begin();
            previous[found->second] = length > 0 ? ends[length - 1] : -1;
            ends.resize(std::max<std::size_t>(ends.size(), length + 1));
            ends[length] = found->second;
        }
    }
    std::vector<bool> unmoved(base.size());
    for (int place = ends.empty() ? -1 : ends.back(); place >= 0; place = previous[place]) {
        unmoved[place] = true;
    }
    return unmoved;
}

/// Of the items that a side added or moved.
std::map<std::string_view, Berth> findBerths(const std::vector<std::string>& list, const PlaceById& base,
                                             const std::vector<bool>& unmoved, int rank) {
    std::map<std::string_view, Berth> berths;
    int anchor = static_cast<int>(base.size()) - 1;
    for (int index = static_cast<int>(list.size()) - 1; index >= 0; --index) {
        if (const auto found = base.find(list[index]); found != base.end() && unmoved[found->second]) {
            anchor = found->second - 1;
        } else {
            berths[list[index]] = {anchor, rank, index};
        }
    }
    return berths;
}

} // namespace

MergedOrder mergeOrder(const Versions<std::vector<std::string>>& lists, Branch winner) {
    PlaceById base;
    std::map<std::string_view, Berth> berths;
    for (const std::string& id : lists.base) {
        berths[id].anchor = base.emplace(id, static_cast<int>(base.size())).first->second;
    }
    const std::vector<bool> oursUnmoved = findUnmoved(lists.ours, base);
    const std::vector<bool> theirsUnmoved = findUnmoved(lists.theirs, base);
    const auto ours = findBerths(lists.ours, base, oursUnmoved, 1);
    const auto theirs = findBerths(lists.theirs, base, theirsUnmoved, 2);

    // Two anchors are as good as one if nothing that stayed put on both sides lies between them.
    std::vector<int> stayedUpTo = {0};
    for (std::size_t place = 0; place < base.size(); ++place) {
        stayedUpTo.push_back(stayedUpTo.back() + (oursUnmoved[place] && theirsUnmoved[place] ? 1 : 0));
    }
    MergedOrder order;
    for (const auto& [id, berth] : ours) {
        berths[id] = berth;
    }
    for (const auto& [id, berth] : theirs) {
        const auto rival = ours.find(id);
        if (rival == ours.end() || winner == Branch::Theirs) {
            berths[id] = berth;
        }
        if (rival != ours.end() && base.contains(id) &&
            stayedUpTo[rival->second.anchor + 1] != stayedUpTo[berth.anchor + 1]) {
            order.contested.emplace_back(id);
        }
    }
    std::map<Berth, std::string_view> sorted;
    for (const auto& [id, berth] : berths) {
        sorted[berth] = id;
    }
    for (const auto& [berth, id] : sorted) {
        order.ids.emplace_back(id);
    }
    return order;
}

} // namespace scarp
