#pragma once

#include "core/formats/tiled/write/tile_export.h"
#include "core/io/json/json.h"

namespace scarp {

/// Where Tiled's point was, for an object that still has the shape that an import gives one.
[[nodiscard]] std::optional<Point> pointOfMarker(const Object& object);

/// Adds an object's tile to `fields`, or if `tiles` is null or has none for it, its shape. Returns where
/// Tiled has it, which is also the place that it is turned about.
[[nodiscard]] Point addGeometry(const Level& level, const Object& object, const TiledNumbers* tiles,
                                Json::Object& fields);

} // namespace scarp
