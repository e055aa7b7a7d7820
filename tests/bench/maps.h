#pragma once

#include "core/formats/image/image_import.h"
#include "core/io/platform/file.h"

// Every map is one layer of dirt with the default settings, since the baselines know nothing of materials.

namespace scarp::bench {

inline constexpr MaterialId dirt = 0;

/// Hills with winding caves under them, equally dense at any size. The same size gives the same map.
[[nodiscard]] Result<Level> hillsAndCaves(int width, int height);

/// Imports an image by the default rules. Errors name the file.
[[nodiscard]] Result<OpenedLevel> loadMap(const Path& image);

/// `times` x `times` copies of a map's ground, each a whole number of chunks from the next.
[[nodiscard]] Result<Level> tiled(const Level& map, int times);

} // namespace scarp::bench
