#pragma once

#include "core/editor/workspace.h"
#include "core/io/project_file/project_file.h"
#include "core/io/project_file/shared_definitions.h"

#include <functional>

namespace scarp {

struct ProjectLevel {
    /// Its path is where the next save puts it. The document's is where it is now, if anywhere.
    ListedLevel listed;
    std::optional<Document> document = {}; ///< none for the current level, and for one that failed
    std::string failure = {};              ///< why its file could not be opened, or empty
    Level embedded = {};                   ///< the definitions that its file holds
    bool hasTab = false;
    std::string layer = {}; ///< that the tools were on when it was left
};

/// A level's move in the world, as a step of undo.
struct LevelMove {
    std::string level;
    Pixel other; ///< the place that undo, or redo, takes it to
};

/// A folder that is never made.
[[nodiscard]] Path unsavedProjectFolder();

/// Levels that share their definitions. The current one's document is the workspace's.
///
/// Each level has all of the project's definitions, as the very same lists, so tools and commands need not
/// know of projects. Only its file is cut down to those that it uses.
struct Project {
    Path path;         ///< absolute
    Level definitions; ///< see onlyDefinitions(). Its `unknown` is the file's
    Deletions deletions = {};
    std::vector<ProjectLevel> levels = {};
    std::size_t current = 0; ///< never one that failed

    ProjectFile saved = {}; ///< as it was last saved or opened
    std::optional<std::filesystem::file_time_type> writtenAt = {};
    Path recoveredFrom = {}; ///< as in DocumentFile

    bool showsOverview = false; ///< in place of the current level
    std::string selected = {};  ///< the name of a level, in the overview
    std::vector<LevelMove> undoMoves = {};
    std::vector<LevelMove> redoMoves = {};

    Path importedFrom = {}; ///< the map, beside which its first save is offered

    /// Whether it has yet to be given a place, as a sample has. Its paths are then in unsavedProjectFolder().
    [[nodiscard]] bool isUntitled() const { return path.parent_path() == unsavedProjectFolder(); }

    /// What its file would hold now.
    [[nodiscard]] ProjectFile contents() const;
};

/// A project with no current level yet, so that it holds all of its documents.
struct OpenedProject {
    Project project;
    std::vector<Notice> notices = {};
};

/// Puts a project in the workspace, in place of all that was open.
void replaceProject(Workspace& workspace, OpenedProject opened);

/// Makes another level the current one, and gives it a tab. It must not be one that failed.
void switchLevel(Workspace& workspace, std::size_t index);

/// A level's index, or an error that suggests the nearest name.
[[nodiscard]] Result<std::size_t> findLevel(const Project& project, std::string_view name);

/// The same, but one that failed is refused with its reason.
[[nodiscard]] Result<std::size_t> findOpenLevel(const Project& project, std::string_view name);

/// Of one of the project's levels. Null if its file could not be opened.
[[nodiscard]] const Document* documentOf(const Workspace& workspace, std::size_t index);
[[nodiscard]] Document* documentOf(Workspace& workspace, std::size_t index);

/// What references call the open level. Empty while it has no file and no project.
[[nodiscard]] std::string levelName(const Workspace& workspace);

/// For the window's title: the open level, and its project.
[[nodiscard]] std::string titleOf(const Workspace& workspace);

/// In the open level, or anywhere in its project.
[[nodiscard]] bool hasUnsavedWork(const Workspace& workspace);

/// Whether the overview covers the viewport.
[[nodiscard]] bool showsOverview(const Workspace& workspace);

struct NamedLevel {
    std::string name;
    const Level* level = nullptr; ///< valid until the next command
};

/// The project's open levels but for the current one, in its order. None outside a project.
[[nodiscard]] std::vector<NamedLevel> otherLevels(const Workspace& workspace);

/// How many objects pass `test`, in the open level and in all others of its project.
[[nodiscard]] std::int64_t countObjects(const Workspace& workspace,
                                        const std::function<bool(const Object&)>& test);

} // namespace scarp
