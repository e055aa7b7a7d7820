#pragma once

#include "core/io/export/game_export.h"

namespace scarp {

/// A scene for the version of Godot that the level's export settings name: a sprite or tile map for each
/// layer, whose files `images` names, a static body for each layer and material, and a body or marker for
/// each object.
[[nodiscard]] Result<std::string> formatGodotScene(const Level& level, const ImageNames& images,
                                                   std::string_view name);

} // namespace scarp
