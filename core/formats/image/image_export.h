#pragma once

#include "core/base/tasks/progress.h"
#include "core/io/export/game_export.h"

// A level as PNG files, at full size.

namespace scarp {

/// The visible layers, one over another, on transparency.
[[nodiscard]] Result<std::string> formatArt(const Level& level);

/// A colour for each material of the ground, with metadata that says which is which.
[[nodiscard]] Result<std::string> formatMask(const Level& level);

/// The light that falls on each pixel, with the shadows of the ground and of static shapes. A game multiplies
/// its picture by it.
[[nodiscard]] Result<std::string> formatLightMap(const Level& level);

/// The names of the images that go beside the export at `output`: one for each layer, hidden ones too, and
/// with `textures`, one for each material that has a texture, for each tileset and for each sprite's image.
[[nodiscard]] ImageNames imageNamesFor(const Path& output, const Level& level, bool textures);

/// Those images, in `folder`. A layer's has its brightness, but not its opacity.
[[nodiscard]] Result<std::vector<OutputFile>> makeImageFiles(const Level& level, const ImageNames& names,
                                                             const Path& folder, Progress* progress);

} // namespace scarp
