#include "tests/bench/report.h"

#include <algorithm>
#include <cmath>

namespace scarp::bench {
namespace {

/// In characters, for "µ" takes two bytes.
std::size_t widthOf(std::string_view text) {
    return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xc0) != 0x80; });
}

} // namespace

std::string formatTable(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], widthOf(row[column]));
        }
    }
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        text += fmt::format("{:<{}}", row.front(), widths.front());
        for (std::size_t column = 1; column < row.size(); ++column) {
            text += fmt::format("   {:>{}}", row[column], widths[column]);
        }
        text += '\n';
    }
    return text;
}

std::string fixed(double number, int places) {
    return fmt::format("{:.{}f}", number, places);
}

double rounded(double number) {
    return std::round(number * 1000) / 1000;
}

} // namespace scarp::bench
