#include "core/io/level_file/range_text.h"

#include <fmt/format.h>

#include <charconv>
#include <numeric>

namespace scarp {
namespace {

/// Takes a number and then `delimiter` off the front of `text`, or leaves it as it is.
bool takeNumber(std::string_view& text, int& number, std::string_view delimiter) {
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const std::string_view rest = text.substr(end - text.data());
    if (error != std::errc() || value < 0 || !rest.starts_with(delimiter)) {
        return false;
    }
    number = value;
    text = rest.substr(delimiter.size());
    return true;
}

Result<> parseColumn(std::string_view text, int rows, const Palette& palette, std::vector<Range>& ranges) {
    ranges.clear();
    while (!text.empty()) {
        int begin = 0;
        int end = 0;
        int material = 0;
        if (!takeNumber(text, begin, "-") || !takeNumber(text, end, ":") || !takeNumber(text, material, "")) {
            return fail("expected a range such as 3-20:0");
        }
        if (begin >= end || end > rows || (!ranges.empty() && begin < ranges.back().end)) {
            return fail("the range {}-{} is empty, out of order, or past row {}", begin, end, rows);
        }
        if (material >= std::ssize(palette)) {
            return fail("material {} is used, but there are only {}", material, palette.size());
        }
        ranges.push_back(
            {static_cast<std::uint16_t>(begin), static_cast<std::uint16_t>(end), palette[material]});
        if (text.starts_with(' ')) {
            text.remove_prefix(1);
        }
    }
    return {};
}

} // namespace

Palette paletteOf(const Chunk& chunk) {
    Palette palette;
    for (int x = 0; x < chunk.size(); ++x) {
        for (const Range& range : chunk.column(x)) {
            if (std::ranges::find(palette, range.material) == palette.end()) {
                palette.push_back(range.material);
            }
        }
    }
    return palette;
}

Palette countingPalette(std::size_t count) {
    Palette palette(count);
    std::iota(palette.begin(), palette.end(), 0);
    return palette;
}

std::string formatRanges(const Chunk& chunk, const Palette& palette) {
    fmt::memory_buffer text;
    for (int x = 0, repeats = 0; x < chunk.size(); x += repeats) {
        const Column column = chunk.column(x);
        for (repeats = 1; x + repeats < chunk.size(); ++repeats) {
            if (const Column next = chunk.column(x + repeats);
                !std::equal(column.begin(), column.end(), next.begin(), next.end())) {
                break;
            }
        }
        if (column.empty() && x + repeats == chunk.size()) {
            break;
        }
        if (x > 0) {
            text.push_back(';');
        }
        if (repeats > 1) {
            fmt::format_to(fmt::appender(text), "{}*", repeats);
        }
        for (const Range& range : column) {
            fmt::format_to(fmt::appender(text), "{}{}-{}:{}", &range == column.data() ? "" : " ", range.begin,
                           range.end, std::ranges::find(palette, range.material) - palette.begin());
        }
    }
    return fmt::to_string(text);
}

Result<ChunkPtr> parseRanges(std::string_view text, int size, Pixel inLevel, const Palette& palette) {
    ChunkBuilder builder(size);
    std::vector<Range> ranges;
    for (int x = 0; !text.empty();) {
        std::string_view column = text.substr(0, text.find(';'));
        text.remove_prefix(std::min(column.size() + 1, text.size()));
        int repeats = 1;
        takeNumber(column, repeats, "*");
        if (const Result<> parsed = parseColumn(column, inLevel.y, palette, ranges); !parsed) {
            return fail("column {}: {}", x, parsed.error().message);
        }
        if (repeats > inLevel.x - x) {
            return fail("there are more than {} columns", inLevel.x);
        }
        for (; repeats > 0; --repeats, ++x) {
            for (const Range& range : ranges) {
                builder.add(range.begin, range.end, range.material);
            }
            builder.endColumn();
        }
    }
    return std::move(builder).finish();
}

} // namespace scarp
