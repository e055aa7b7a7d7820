#pragma once

#include "core/io/json/json.h"
#include "core/level/objects/property.h"

#include <map>

namespace scarp {

/// The number of each object and path in the map, by its id.
using ObjectNumbers = std::map<std::string, int>;

/// A list or an object becomes JSON text.
[[nodiscard]] Json tiledProperty(std::string_view name, Json value);

[[nodiscard]] Json::Array tiledProperties(const Properties& properties, const ObjectNumbers& numbers = {});

/// Takes the property that an import made of Tiled's class out of `properties`, and returns its text.
[[nodiscard]] std::string takeClass(Properties& properties);

/// The corners of a polygon or polyline that is at `origin`.
[[nodiscard]] Json::Array offsetsFrom(Point origin, const std::vector<Point>& points);

} // namespace scarp
