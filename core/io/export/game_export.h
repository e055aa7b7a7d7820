#pragma once

#include "core/io/json/json.h"
#include "core/io/platform/file.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/level.h"

#include <map>

// The JSON for games, as docs/export-format.md defines it.

namespace scarp {

/// The files beside an export, by layer, material, tileset and sprite's image. A name is empty where there is
/// none.
struct ImageNames {
    std::vector<std::string> layers;
    std::vector<std::string> materials;
    std::vector<std::string> tilesets = {};
    std::map<std::string, std::string> sprites = {}; ///< by id
    std::map<std::pair<std::string, int>, std::string> tiles =
        {}; ///< that have a file each, by tileset and number
};

/// Those that the sprites of objects and types show. Prefabs are the editor's alone.
[[nodiscard]] std::vector<SpriteImage> exportedImages(Level level);

/// With the colliders that the level's settings name, and the axis and units of its export settings.
/// The same level always gives the same text.
[[nodiscard]] Result<std::string> formatExport(Level level, const ImageNames* images = nullptr);

/// Back in pixels, with y down. The images that it names are read from `folder`; without one there is no art.
[[nodiscard]] Result<Level> readExport(const Json& json, const std::optional<Path>& folder);

} // namespace scarp
