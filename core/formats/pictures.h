#pragma once

#include "core/base/progress.h"
#include "core/io/game_export.h"

// A level as PNG files, at full size.

namespace scarp {

/// The visible layers, one over another, on transparency.
[[nodiscard]] Result<std::string> formatArt(const Level& level);

/// A colour for each material of the ground, with a note of which is which.
[[nodiscard]] Result<std::string> formatMask(const Level& level);

/// Images that go beside an export, and are named after it.
struct Pictures {
    ImageNames names;
    std::vector<OutputFile> files;
};

/// One for each layer, hidden ones too, with its brightness but not its opacity; and one for each of the
/// materials' textures if those are wanted.
[[nodiscard]] Result<Pictures> picturesBeside(const Path& output, const Level& level, bool textures,
                                              Progress* progress);

} // namespace scarp
