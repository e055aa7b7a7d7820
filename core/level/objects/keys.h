#pragma once

#include "core/level/objects/property.h"

#include <cstdint>

namespace scarp {

/// What a SharedList finds an object, a path or a joint by: its own id, and each id that it names.
enum class KeyKind : std::uint8_t { Id, Reference, Group, OnLayer, Type, Picture, Jointed, Light, Rooted };

/// A hash, so what is found by it has to be checked.
[[nodiscard]] inline std::uint32_t keyOf(KeyKind kind, std::string_view id) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(id)) +
           static_cast<std::uint32_t>(kind) * 0x9e3779b9U;
}

/// Those that objects and paths have alike.
template <class T>
[[nodiscard]] std::vector<std::uint32_t> commonKeysOf(const T& item) {
    std::vector<std::uint32_t> keys = {keyOf(KeyKind::Id, item.id)};
    if (!item.group.empty()) {
        keys.push_back(keyOf(KeyKind::Group, item.group));
    }
    forEachReference(item.properties, [&](const Property&, const std::string& id) {
        keys.push_back(keyOf(KeyKind::Reference, id));
    });
    return keys;
}

/// The rising indices of the items whose `member` is `id`, which is a key of that kind.
template <class List, class Member>
[[nodiscard]] std::vector<std::size_t> indicesWith(const List& items, KeyKind kind, Member member,
                                                   std::string_view id) {
    std::vector<std::size_t> indices = items.withKey(keyOf(kind, id));
    std::erase_if(indices, [&](std::size_t index) { return items[index].*member != id; });
    return indices;
}

} // namespace scarp
