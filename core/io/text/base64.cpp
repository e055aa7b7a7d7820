#include "core/io/text/base64.h"

#include <array>
#include <cstdint>

namespace scarp {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr std::array<int, 256> digitValues = [] {
    std::array<int, 256> values{};
    values.fill(-1);
    for (int digit = 0; digit < 64; ++digit) {
        values[static_cast<std::uint8_t>(alphabet[digit])] = digit;
    }
    return values;
}();

} // namespace

std::string encodeBase64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    char* out = text.data();
    std::uint32_t bits = 0;
    int bitCount = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<std::uint8_t>(byte);
        for (bitCount += 8; bitCount >= 6; bitCount -= 6) {
            *out++ = alphabet[bits >> (bitCount - 6) & 63];
        }
    }
    if (bitCount > 0) {
        *out = alphabet[bits << (6 - bitCount) & 63];
    }
    return text;
}

Result<std::string> decodeBase64(std::string_view text) {
    text = text.substr(0, text.find_last_not_of('=') + 1);
    std::string bytes(text.size() * 3 / 4, '\0');
    char* out = bytes.data();
    std::uint32_t bits = 0;
    int bitCount = 0;
    for (const char& digit : text) {
        const int value = digitValues[static_cast<std::uint8_t>(digit)];
        if (value < 0) {
            return fail("not base64 at character {}", &digit - text.data() + 1);
        }
        bits = bits << 6 | value;
        bitCount += 6;
        if (bitCount >= 8) {
            bitCount -= 8;
            *out++ = static_cast<char>(bits >> bitCount);
        }
    }
    return bytes;
}

} // namespace scarp
