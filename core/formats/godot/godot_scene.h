#pragma once

#include "core/io/export/game_export.h"

namespace scarp {

/// Of `all`, the names of the images that the scene uses.
[[nodiscard]] ImageNames godotImageNames(const Level& level, ImageNames all);

/// A scene for the version of Godot that the level's export settings name: a sprite or tile map for each
/// layer, whose files `images` names, a static body for each layer and material, a body, marker or decoration
/// for each object, a curve for each path, and the joints.
[[nodiscard]] Result<std::string> formatGodotScene(const Level& level, const ImageNames& images,
                                                   std::string_view name);

} // namespace scarp
