#include "core/io/encoding.h"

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
    std::size_t written = 0;
    std::uint32_t bits = 0;
    int held = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<std::uint8_t>(byte);
        for (held += 8; held >= 6; held -= 6) {
            text[written++] = alphabet[bits >> (held - 6) & 63];
        }
    }
    if (held > 0) {
        text[written] = alphabet[bits << (6 - held) & 63];
    }
    return text;
}

Result<std::string> decodeBase64(std::string_view text) {
    text = text.substr(0, text.find_last_not_of('=') + 1);
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::uint32_t bits = 0;
    int held = 0;
    for (const char& digit : text) {
        const int value = digitValues[static_cast<std::uint8_t>(digit)];
        if (value < 0) {
            return fail("not base64 at character {}", &digit - text.data() + 1);
        }
        bits = bits << 6 | value;
        if (held += 6; held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

void appendUtf8(std::string& text, char32_t character) {
    const int extra = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>((extra == 0 ? 0 : 0xff80U >> extra) | character >> (6 * extra));
    for (int shift = 6 * (extra - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | (character >> shift & 63));
    }
}

std::string toUtf8(std::string bytes) {
    // Without a mark, the zero half of the first ASCII character gives UTF-16 away.
    const bool unmarked = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    const bool littleEndian = bytes.starts_with("\xff\xfe") || (unmarked && bytes[1] == '\0');
    if (littleEndian || unmarked || bytes.starts_with("\xfe\xff")) {
        const auto unit = [&](std::size_t at) -> char32_t {
            return static_cast<std::uint8_t>(bytes[at + (littleEndian ? 1 : 0)]) << 8 |
                   static_cast<std::uint8_t>(bytes[at + (littleEndian ? 0 : 1)]);
        };
        std::string text;
        for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
            char32_t character = unit(at);
            if (character >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
                at += 2;
                character = 0x10000 + ((character & 0x3ff) << 10) + (unit(at) & 0x3ff);
            }
            appendUtf8(text, character);
        }
        bytes = std::move(text);
    }
    if (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.erase(0, 3);
    }
    return bytes;
}

} // namespace scarp
