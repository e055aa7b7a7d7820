#pragma once

#include "core/io/json/json.h"

namespace scarp {

/// A Tiled map, tileset or template in either of Tiled's two formats, as its JSON format would have it.
/// CSV data and lists of numbers in attributes stay text, and an embedded image is "imagedata".
/// What only the XML format can hold is named in a top-level list, "unsupported".
[[nodiscard]] Result<Json> parseTiledDocument(std::string_view text);

} // namespace scarp
