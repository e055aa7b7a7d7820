#pragma once

#include "core/base/limits.h"
#include "core/io/json/json_reader.h"
#include "core/io/platform/file.h"
#include "core/level/objects/object_shape.h"

// Shapes as docs/edit-scripts.md spells them. After a refusal each reader gives a value that is safe to use.

namespace scarp {

inline constexpr Between anywhere = {-limits::coordinate, limits::coordinate};
inline constexpr Between anyLength = {0, limits::coordinate};

/// For a stroke whose "tip" is an image's path. Null if there may be none.
using TipLoader = Result<Mask> (*)(const Path& path);

[[nodiscard]] Shape readShape(const JsonReader& reader, TipLoader loadTip);

void readField(const JsonReader& reader, ObjectShape& field);
[[nodiscard]] Json toJson(const ObjectShape& objectShape);

/// As a stroke's "tip".
[[nodiscard]] Json tipRows(const Mask& tip);

} // namespace scarp
