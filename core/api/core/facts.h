#pragma once

#include "core/level/level.h"
#include "core/level/machines/track.h"

#include <scarp/terrain.h>

namespace scarp {

/// What no edit changes.
struct TerrainFacts {
    std::vector<MaterialInfo> materials;
    std::vector<LayerInfo> layers;
    std::vector<ObjectInfo> types;
    std::vector<ObjectInfo> objects;
    std::vector<PathInfo> paths;
    std::map<int, Track> tracks; ///< of those that objects follow, by their places
    std::vector<JointInfo> joints;
    std::vector<ImageInfo> images;
    std::vector<std::shared_ptr<const Image>> pictures; ///< which those point into
    std::vector<TilesetInfo> tilesets;
    std::vector<std::string> terrains;
    PropertyMap properties;
    Fields fields;
};

/// Linear in the level's objects and paths.
[[nodiscard]] TerrainFacts factsOf(Level level);

[[nodiscard]] PropertyMap asText(const Properties& properties);

} // namespace scarp
