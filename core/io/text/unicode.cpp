#include "core/io/text/unicode.h"

#include <utf8.h>

#include <algorithm>
#include <cstdint>
#include <iterator>

namespace scarp {
namespace {

enum class ByteOrder : std::uint8_t { LittleEndian, BigEndian };

Result<std::string> fromUtf16(std::string_view bytes, ByteOrder order) {
    const std::size_t high = order == ByteOrder::BigEndian ? 0 : 1;
    std::u16string units(bytes.size() / 2, u'\0');
    for (std::size_t i = 0; i < units.size(); ++i) {
        units[i] = static_cast<char16_t>(static_cast<std::uint8_t>(bytes[2 * i + high]) << 8 |
                                         static_cast<std::uint8_t>(bytes[2 * i + 1 - high]));
    }
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::invalid_utf16&) {
        return fail("line {}: not valid UTF-16: half of a surrogate pair",
                    1 + std::ranges::count(text, '\n'));
    }
    return text;
}

} // namespace

Result<std::string> decodeText(std::string bytes) {
    if (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.erase(0, 3);
        return bytes;
    }
    if (bytes.starts_with("\xff\xfe")) {
        return fromUtf16(std::string_view(bytes).substr(2), ByteOrder::LittleEndian);
    }
    if (bytes.starts_with("\xfe\xff")) {
        return fromUtf16(std::string_view(bytes).substr(2), ByteOrder::BigEndian);
    }
    // Without a mark, the zero half of the first ASCII character gives UTF-16 away.
    if (bytes.size() >= 2 && bytes[0] != '\0' && bytes[1] == '\0') {
        return fromUtf16(bytes, ByteOrder::LittleEndian);
    }
    if (bytes.size() >= 2 && bytes[0] == '\0' && bytes[1] != '\0') {
        return fromUtf16(bytes, ByteOrder::BigEndian);
    }
    return bytes;
}

void appendUtf8(std::string& text, char32_t character) {
    utf8::unchecked::append(character, std::back_inserter(text));
}

char32_t takeLetter(std::string_view& text) {
    const std::string_view start = text.substr(0, 4);
    const char* next = start.data();
    if (utf8::find_invalid(next, next + start.size()) == next) {
        text.remove_prefix(1);
        return 0;
    }
    const char32_t letter = utf8::unchecked::next(next);
    text.remove_prefix(next - start.data());
    return letter;
}

std::string_view truncateUtf8(std::string_view text, std::size_t maxBytes) {
    if (text.size() <= maxBytes) {
        return text;
    }
    return {text.begin(), utf8::find_invalid(text.begin(), text.begin() + maxBytes)};
}

} // namespace scarp
