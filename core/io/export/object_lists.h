#pragma once

#include "core/io/export/export_transform.h"
#include "core/io/export/game_export.h"
#include "core/io/json/json_reader.h"

namespace scarp {

// The export's lists "images", "enums", "types", "objects", "paths" and "joints". The points among their
// properties are the caller's to convert.

/// An instance has its type's values worked in, and nothing has what only the editor has a use for.
void writeObjectLists(const Level& level, const ExportTransform& transform, const ImageNames* images,
                      Json::Object& file);

/// `level` must have its tilesets and layers. All but "objects" may be missing. Each value of an instance
/// becomes its own.
[[nodiscard]] Result<> readObjectLists(const JsonReader& file, const ExportTransform& toPixels, Level& level);

} // namespace scarp
