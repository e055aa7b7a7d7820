#pragma once

#include "core/base/limits.h"
#include "core/io/json/json_reader.h"
#include "core/io/platform/file.h"
#include "core/level/objects/object_shape.h"

// Shapes as docs/command-line.md spells them. After a refusal each reader gives a value that is safe to use.

namespace scarp {

inline constexpr Between anywhere = {-limits::coordinate, limits::coordinate};
inline constexpr Between anyLength = {0, limits::coordinate};

[[nodiscard]] Shape readShape(const JsonReader& reader);

void readField(const JsonReader& reader, ObjectShape& field);
[[nodiscard]] Json toJson(const ObjectShape& objectShape);

/// A brush's shape: an image's opaque part, or if it is all opaque, what stands out from its top-left pixel.
[[nodiscard]] Result<Mask> loadTip(const Path& path);

/// As a stroke's "tip".
[[nodiscard]] Json tipRows(const Mask& tip);

} // namespace scarp
