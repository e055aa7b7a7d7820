#pragma once

#include <functional>
#include <string>
#include <string_view>

// The editor makes ids up by counting: material2, layer3, prop14. So two levels, or two branches of one,
// often have the same id for different things. An id that a person chose, such as lava, means the same in
// both. What has a made-up id also has a uid, which never changes: by that a merge tells namesakes apart, and
// knows a thing again after an earlier merge has renamed it.

namespace scarp {

/// The id without the digits at its end.
[[nodiscard]] inline std::string_view stemOfId(std::string_view id) {
    return id.substr(0, id.find_last_not_of("0123456789") + 1);
}

[[nodiscard]] inline bool isCountedId(std::string_view id) {
    return stemOfId(id) != id;
}

/// The stem of `id` with the first number from `number` on that gives a free id. It leaves `number` past that
/// one.
[[nodiscard]] std::string takeIdLike(std::string_view id, int& number,
                                     const std::function<bool(const std::string&)>& isTaken);

/// Is given each id, on a definition and wherever it is named, and may change it.
using FollowId = std::function<void(std::string& id)>;

/// Twelve hexadecimal digits, the same on every machine for the same text.
[[nodiscard]] std::string uidFrom(std::string_view text);

} // namespace scarp
