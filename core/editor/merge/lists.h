#pragma once

#include "core/base/result.h"
#include "core/editor/merge/order.h"

#include <array>
#include <map>
#include <set>

// Lists of things that have ids, such as materials, layers and objects.

namespace scarp {

/// Such as: layer "terrain".
[[nodiscard]] std::string placeOf(std::string_view noun, const std::string& id);

template <class List>
[[nodiscard]] auto indexById(const List& items) {
    std::map<std::string, std::decay_t<decltype(&*items.begin())>> index;
    for (const auto& item : items) {
        index[item.id] = &item;
    }
    return index;
}

/// Null if there is no such id.
template <class T>
[[nodiscard]] const T* lookUp(const std::map<std::string, const T*>& index, const std::string& id) {
    const auto found = index.find(id);
    return found != index.end() ? found->second : nullptr;
}

template <class T>
[[nodiscard]] std::array<T*, 3> allOf(Versions<T>& versions) {
    return {&versions.base, &versions.ours, &versions.theirs};
}

/// What is deleted is still in it, in its place, since the other side may turn out to need it.
template <class T>
struct MergedList {
    std::string_view noun;
    std::vector<T> items;
    std::map<std::string, Branch> deleted;   ///< and by whom
    std::map<std::string, Branch> kept = {}; ///< those whose deletion has been taken back

    /// Takes a deletion back, as a conflict. `because` is what the other side did.
    void keep(const std::string& id, std::string_view because, MergeReport& report) {
        if (const auto deletion = deleted.extract(id)) {
            kept[id] = deletion.mapped();
            report.conflicts.push_back(
                {placeOf(noun, id),
                 fmt::format("{} deleted it, and {} {}; it is kept", nameOf(deletion.mapped()),
                             nameOf(otherThan(deletion.mapped())), because)});
        }
    }

    [[nodiscard]] bool isKeptAgainst(Branch deleter, const std::string& id) const {
        const auto found = kept.find(id);
        return found != kept.end() && found->second == deleter;
    }

    /// For a list that must not be empty.
    void keepOne(MergeReport& report) {
        if (deleted.size() == items.size()) {
            keep(items.front().id, "deleted the rest", report);
        }
    }

    [[nodiscard]] std::vector<T> remaining() const {
        std::vector<T> rest = items;
        std::erase_if(rest, [&](const T& item) { return deleted.contains(item.id); });
        return rest;
    }
};

/// `merge(versions, place)` gives a Result<T> for what both sides have, and `isUnchanged(base, item, side)`
/// says whether a deletion by the other side loses no work.
template <class T, class Merge, class IsUnchanged>
[[nodiscard]] Result<MergedList<T>> mergeList(std::string_view noun, const Versions<std::vector<T>>& lists,
                                              MergeReport& report, const Merge& merge,
                                              const IsUnchanged& isUnchanged) {
    const auto idsOf = [](const std::vector<T>& items) {
        std::vector<std::string> ids(items.size());
        std::ranges::transform(items, ids.begin(), &T::id);
        return ids;
    };
    const MergedOrder order = mergeOrder(lists.map(idsOf), report.winner);
    for (const std::string& id : order.contested) {
        report.overrule(placeOf(noun, id), "both sides moved it in the order");
    }
    const auto indices = lists.map(indexById<std::vector<T>>);
    MergedList<T> merged = {noun, {}, {}};
    for (const std::string& id : order.ids) {
        const Versions<const T*> item = indices.map([&](const auto& index) { return lookUp(index, id); });
        if (item.ours != nullptr && item.theirs != nullptr) {
            Result<T> both = merge(item, placeOf(noun, id));
            SCARP_TRY(both);
            merged.items.push_back(std::move(*both));
            continue;
        }
        const Branch side = item.ours != nullptr ? Branch::Ours : Branch::Theirs;
        const T* left = side == Branch::Ours ? item.ours : item.theirs;
        merged.items.push_back(left != nullptr ? *left : *item.base);
        if (item.base != nullptr) {
            merged.deleted[id] = otherThan(side);
            if (left != nullptr && !isUnchanged(*item.base, *left, side)) {
                merged.keep(id, "changed it", report);
            }
        }
    }
    return merged;
}

/// The same for things that compare by content. `merge` is only asked about those that both sides changed.
template <class T, class Merge>
[[nodiscard]] Result<MergedList<T>> mergeList(std::string_view noun, const Versions<std::vector<T>>& lists,
                                              MergeReport& report, const Merge& merge) {
    const auto mergeChanged = [&](const Versions<const T*>& item, const std::string& place) -> Result<T> {
        const auto isSame = [](const T* a, const T* b) { return a != nullptr && *a == *b; };
        if (const T* const* changed = changedOne(item, isSame)) {
            return **changed;
        }
        return merge(item, place);
    };
    return mergeList(noun, lists, report, mergeChanged,
                     [](const T& base, const T& left, Branch) { return base == left; });
}

} // namespace scarp
