#pragma once

#include "core/io/level_file/level_file.h"
#include "core/io/level_file/unknown_fields.h"

namespace scarp {

// The lists "images", "enums", "types" and "prefabs".

/// Adds those that are not empty. An image that no sprite shows is left out.
void writeObjectDefinitions(const Level& level, const LevelFolder& folder, Json::Object& file);

/// Reads and checks those that are there. `level` must have its tilesets already.
void readObjectDefinitions(const JsonReader& file, const LevelFolder& folder, UnknownFields& unknown,
                           Level& level);

} // namespace scarp
