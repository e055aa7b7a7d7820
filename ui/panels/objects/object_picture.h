#pragma once

#include "core/level/objects/object_set.h"
#include "ui/widgets/sheet_view.h"

namespace scarp {

/// Draws objects and paths in the current window, as large as they fit between two corners. Of very many it
/// draws only some. Returns where the level's coordinates lie on the screen.
PictureView drawObjectPicture(const Level& level, std::span<const Object> objects,
                              std::span<const LevelPath> paths, SheetPictures& pictures, ImVec2 from,
                              ImVec2 to);

void drawPictureLine(const PictureView& view, std::span<const Point> points, bool closed, Color color);

} // namespace scarp
