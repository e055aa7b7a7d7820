#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <vector>

namespace scarp {

/// An item's index, or an error that suggests the nearest id.
template <class Items>
[[nodiscard]] Result<std::size_t> findById(const Items& items, std::string_view id, std::string_view noun) {
    std::vector<std::string_view> ids;
    for (const auto& item : items) {
        if (item.id == id) {
            return ids.size();
        }
        ids.push_back(item.id);
    }
    return fail("there is no {} \"{}\"; {}", noun, id,
                ids.empty() ? "the level has none" : suggestName(id, ids));
}

} // namespace scarp
