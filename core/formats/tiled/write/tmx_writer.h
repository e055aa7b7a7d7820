#pragma once

#include "core/io/json/json.h"

namespace scarp {

/// A map that formatTiledMap() has written, in Tiled's XML format.
[[nodiscard]] std::string formatTmx(const Json& map);

} // namespace scarp
