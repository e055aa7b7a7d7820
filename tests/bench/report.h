#pragma once

#include "core/io/json/json.h"

namespace scarp::bench {

/// What a scene found, for people and for programs.
struct Report {
    std::string text;
    Json::Object json;
};

/// Lines up the columns: the first to the left, and the others to the right. The first row is the heading.
[[nodiscard]] std::string formatTable(const std::vector<std::vector<std::string>>& rows);

/// With `places` digits after the point, for a table.
[[nodiscard]] std::string fixed(double number, int places = 1);

/// Without the digits that are only noise, for JSON.
[[nodiscard]] double rounded(double number);

} // namespace scarp::bench
