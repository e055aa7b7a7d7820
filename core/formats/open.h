#pragma once

#include "core/formats/image/image_import.h"
#include "core/io/platform/file.h"

namespace scarp {

struct ImportOptions {
    SolidRule rule;
    std::optional<Path> mask;
    std::optional<int> chunkSize;          ///< also re-divides a level file
    std::optional<std::string> level = {}; ///< of an LDtk project
    std::optional<std::vector<std::string>> solid =
        {}; ///< the Tiled layers or LDtk IntGrid values that collide

    friend bool operator==(const ImportOptions&, const ImportOptions&) = default;
};

/// Reads a level file, or imports an image, a Tiled map or an LDtk level, telling them apart by content.
/// Errors name the file.
[[nodiscard]] Result<OpenedLevel> openLevel(const Path& path, const ImportOptions& options = {},
                                            Progress* progress = nullptr);

/// Atomic, like writeFile().
[[nodiscard]] Result<> saveLevel(const Level& level, const Path& path);

} // namespace scarp
