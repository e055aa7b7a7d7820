#pragma once

#include "core/io/level_file/level_file.h"

namespace scarp {

// The .scarp-project file, as docs/projects.md defines it.

inline constexpr std::string_view projectExtension = ".scarp-project";

/// A level, as its project lists it.
struct ListedLevel {
    Path path;                ///< absolute
    Pixel at = {};            ///< of its top-left corner in the world
    std::string unknown = {}; ///< see Level::unknown

    /// What references, scripts and exports call it.
    [[nodiscard]] std::string name() const { return path.stem().string(); }

    friend bool operator==(const ListedLevel&, const ListedLevel&) = default;
};

} // namespace scarp
