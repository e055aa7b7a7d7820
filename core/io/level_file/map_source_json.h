#pragma once

#include "core/io/json/json_reader.h"
#include "core/io/level_file/level_file.h"

namespace scarp {

// The "importedFrom" of a level that was imported from a map.

[[nodiscard]] Json writeMapSource(const MapSource& source, const LevelFolder& folder);
[[nodiscard]] MapSource readMapSource(const JsonReader& object, const LevelFolder& folder);

/// The members "level", "solid", "roles" and "tileShapes", all optional.
[[nodiscard]] Json::Object writeMapChoices(const MapChoices& choices);
[[nodiscard]] MapChoices readMapChoices(const JsonReader& object);

} // namespace scarp
