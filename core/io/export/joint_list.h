#pragma once

#include "core/io/export/export_transform.h"
#include "core/io/json/json_reader.h"

namespace scarp {

/// The export's list "joints": each with the fields that apply to it, and as Box2D defines it.
[[nodiscard]] Json::Array jointList(const Level& level, const ExportTransform& transform);

/// That list as a level file would have it.
[[nodiscard]] Json::Array jointsAsInLevelFile(const JsonReader& list, const ExportTransform& toPixels);

} // namespace scarp
