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
    const auto byte = [&](std::size_t at) -> std::uint32_t {
        return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0;
    };
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::uint32_t bits = byte(at) << 16 | byte(at + 1) << 8 | byte(at + 2);
        *out++ = alphabet[bits >> 18];
        *out++ = alphabet[bits >> 12 & 63];
        *out++ = at + 1 < bytes.size() ? alphabet[bits >> 6 & 63] : '=';
        *out++ = at + 2 < bytes.size() ? alphabet[bits & 63] : '=';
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
