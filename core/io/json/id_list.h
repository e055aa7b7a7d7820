#pragma once

#include "core/io/json/json_fields.h"

#include <set>

namespace scarp {

/// The member "uid", or nothing.
[[nodiscard]] inline std::string readUid(const JsonReader& owner) {
    return owner["uid"].present() ? owner["uid"].text() : "";
}

/// Reads a list of things with ids. `read(reader, item)` fills in whatever is not in T's field list.
template <class T, class Read>
std::vector<T> readIdList(const JsonReader& list, std::size_t minCount, std::size_t maxCount,
                          const Read& read) {
    std::vector<T> items;
    if (list.size() < minCount || list.size() > maxCount) {
        list.refuse(fmt::format("there must be {} to {}, not {}", minCount, maxCount, list.size()));
        return items;
    }
    std::set<std::string> ids;
    for (const JsonReader& reader : list.items()) {
        T item;
        item.id = item.name = reader["id"].text();
        if (item.id.empty() || !ids.insert(item.id).second) {
            reader["id"].refuse(fmt::format("\"{}\" is empty or already taken", item.id));
        }
        readFields(reader, item);
        read(reader, item);
        items.push_back(std::move(item));
    }
    return items;
}

} // namespace scarp
