#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace scarp {

/// How a level holds its definitions of one kind. Null for none, and shared until one of them changes.
template <class T>
using DefinitionList = std::shared_ptr<const std::vector<T>>;

template <class T>
[[nodiscard]] std::span<const T> spanOf(const DefinitionList<T>& list) {
    return list ? std::span<const T>(*list) : std::span<const T>();
}

/// A list of definitions, to be changed and then set.
template <class T>
[[nodiscard]] std::vector<T> listOf(std::span<const T> items) {
    return {items.begin(), items.end()};
}

/// Null if there is none.
template <class T>
[[nodiscard]] const T* withId(const DefinitionList<T>& list, std::string_view id) {
    const std::span<const T> items = spanOf(list);
    const auto found = std::ranges::find(items, id, &T::id);
    return found != items.end() ? &*found : nullptr;
}

/// Keeps the old list if the new one is equal to it.
template <class T>
void setList(DefinitionList<T>& list, std::vector<T> items) {
    if (!std::ranges::equal(spanOf(list), items)) {
        list = items.empty() ? nullptr : std::make_shared<const std::vector<T>>(std::move(items));
    }
}

/// In the place of the one with its id, or else at the end.
template <class T>
void putInList(DefinitionList<T>& list, T item) {
    std::vector<T> items = listOf(spanOf(list));
    if (const auto found = std::ranges::find(items, item.id, &T::id); found != items.end()) {
        *found = std::move(item);
    } else {
        items.push_back(std::move(item));
    }
    setList(list, std::move(items));
}

/// `change(item)` is given each.
template <class T, class Change>
void editList(DefinitionList<T>& list, const Change& change) {
    std::vector<T> items = listOf(spanOf(list));
    std::ranges::for_each(items, change);
    setList(list, std::move(items));
}

template <class T, class Predicate>
void eraseFromList(DefinitionList<T>& list, const Predicate& goes) {
    std::vector<T> items = listOf(spanOf(list));
    std::erase_if(items, goes);
    setList(list, std::move(items));
}

} // namespace scarp
