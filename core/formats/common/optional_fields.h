#pragma once

#include "core/base/limits.h"
#include "core/io/json/json_reader.h"

// Readers for fields that other editors may leave out, or set to null.

namespace scarp {

[[nodiscard]] bool isGiven(const JsonReader& reader);
[[nodiscard]] double numberOr(const JsonReader& reader, double fallback,
                              Between range = {-limits::coordinate, limits::coordinate});
[[nodiscard]] int integerOr(const JsonReader& reader, int fallback, int low, int high);
[[nodiscard]] bool flagOr(const JsonReader& reader, bool fallback);
[[nodiscard]] std::string textOr(const JsonReader& reader, std::string_view fallback = {});

/// Whether it is there, and is not an empty list.
[[nodiscard]] bool hasAny(const JsonReader& reader);

} // namespace scarp
