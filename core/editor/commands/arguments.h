#pragma once

#include "core/io/json_reader.h"
#include "core/level/level.h"
#include "core/terrain/shape.h"

// Arguments that several commands take. After a refusal each gives a value that is safe to use.

namespace scarp {

inline constexpr Between anywhere = {-limits::coordinate, limits::coordinate};
inline constexpr Between anyLength = {0, limits::coordinate};

[[nodiscard]] Shape readShape(const JsonReader& reader);

/// A layer's index. The argument may be left out while the level has only one.
[[nodiscard]] std::size_t readLayer(const Level& level, const JsonReader& reader);
[[nodiscard]] MaterialId readMaterial(const Level& level, const JsonReader& reader);

/// Passes a failure on to the reader, and returns whether there was none.
template <class T>
bool report(const JsonReader& reader, const Result<T>& result) {
    if (!result) {
        reader.refuse(result.error().message);
    }
    return result.has_value();
}

} // namespace scarp
