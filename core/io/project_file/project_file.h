#pragma once

#include "core/io/level_file/level_file.h"

namespace scarp {

// The .scarp-project file, as docs/projects.md defines it.

inline constexpr std::string_view projectExtension = ".scarp-project";
inline constexpr std::size_t maxProjectLevels = 2000;
inline constexpr int worldReach = 1 << 28; ///< pixels from the origin, within which levels lie

/// A level, as its project lists it.
struct ListedLevel {
    Path path;                ///< absolute
    Pixel at = {};            ///< of its top-left corner in the world
    std::string unknown = {}; ///< see Level::unknown

    /// What references, scripts and exports call it.
    [[nodiscard]] std::string name() const { return path.stem().string(); }

    friend bool operator==(const ListedLevel&, const ListedLevel&) = default;
};

struct ProjectFile {
    Level definitions; ///< see onlyDefinitions(). Its `unknown` is the file's
    std::vector<ListedLevel> levels;

    friend bool operator==(const ProjectFile&, const ProjectFile&) = default;
};

/// Whether a file says that it is a project, by its name or by its first lines.
[[nodiscard]] bool isProjectFile(const Path& path);

/// Paths are written relative to `folder`. The same project always gives the same JSON.
[[nodiscard]] Json::Object writeProject(const ProjectFile& project, const Path& folder);

/// An error names the place in the text. Fields that are not known are kept, with a notice.
[[nodiscard]] Result<ProjectFile> readProject(const Json& json, const LevelFolder& folder,
                                              std::vector<std::string>* notices = nullptr);

/// Refuses one more level if its name is taken, whatever the case of its letters, or if there are too many.
[[nodiscard]] Result<> checkNewLevel(std::span<const ListedLevel> levels, const Path& path);

} // namespace scarp
