#include "core/base/drawing/color.h"

#include <charconv>

namespace scarp {

Result<Color> parseColor(std::string_view text) {
    if (text.size() == 7 && text.front() == '#') {
        std::uint32_t hex = 0;
        const char* end = text.data() + text.size();
        if (std::from_chars(text.data() + 1, end, hex, 16).ptr == end) {
            return rgb(hex);
        }
    }
    return fail("\"{}\" is not a colour; write it as #rrggbb", text);
}

std::string formatColor(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

} // namespace scarp
