#include "core/level/ids.h"

#include <fmt/core.h>

#include <cstdint>

namespace scarp {

std::string takeIdLike(std::string_view id, int& number,
                       const std::function<bool(const std::string&)>& isTaken) {
    while (true) {
        std::string candidate = fmt::format("{}{}", stemOfId(id), number);
        number = number % (INT32_MAX - 1) + 1;
        if (!isTaken(candidate)) {
            return candidate;
        }
    }
}

std::string uidFrom(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325; // FNV-1a
    for (const char letter : text) {
        hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x100000001b3;
    }
    return fmt::format("{:012x}", (hash >> 16) ^ (hash & 0xffff));
}

} // namespace scarp
