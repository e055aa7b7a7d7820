#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace scarp {

/// An unsigned number of `size` bytes in a file's header. Zero past the end.
[[nodiscard]] inline std::size_t readNumber(std::string_view bytes, std::size_t at, std::size_t size,
                                            std::endian order = std::endian::little) {
    std::size_t number = 0;
    for (std::size_t i = 0; i < size && at + size <= bytes.size(); ++i) {
        number = number << 8 |
                 static_cast<std::uint8_t>(bytes[at + (order == std::endian::big ? i : size - 1 - i)]);
    }
    return number;
}

} // namespace scarp
