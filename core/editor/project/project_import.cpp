#include "core/editor/project/project_import.h"
#include "core/editor/project/level_list.h"
#include "core/editor/project/project_opening.h"
#include "core/formats/common/unique_names.h"
#include "core/formats/format_lists.h"
#include "core/formats/open.h"
#include "core/level/definitions/all_definitions.h"

namespace scarp {
namespace {

Result<> checkNoStrangerIsReplaced(const ProjectFile& file, const Path& path) {
    const std::vector<ListedLevel> old = lastWritten(path)
                                             ? readProjectFile(path, nullptr).value_or(ProjectFile()).levels
                                             : std::vector<ListedLevel>();
    for (const ListedLevel& level : file.levels) {
        if (lastWritten(level.path) && std::ranges::count(old, level.path, &ListedLevel::path) == 0) {
            return fail("{} is already there, and is no level of {}; import into another folder",
                        level.path.string(), path.filename().string());
        }
    }
    return {};
}

/// What many levels say is said once, of the first.
std::vector<Notice> noticesOfImport(std::span<const PlacedLevel> levels) {
    std::vector<Notice> notices;
    std::set<std::string> said;
    for (const PlacedLevel& level : levels) {
        std::vector<Notice> own = level.opened.notices;
        for (const std::string& omission : level.opened.omissions) {
            own.push_back({"not carried over: " + omission});
        }
        for (const Notice& notice : own) {
            if (said.insert(notice.text).second) {
                notices.push_back({fmt::format("{}: {}", level.name, notice.text), notice.option});
            }
        }
    }
    return notices;
}

} // namespace

Result<OpenedProject> importProject(const Path& source, const ImportOptions& options, const Path& path,
                                    Progress* progress) {
    const Result<std::vector<PlacedLevel>> levels = importAllLevels(source, options, progress);
    SCARP_TRY(levels);
    ProjectFile file = {onlyDefinitions(levels->back().opened.level), {}};
    std::vector<PixelRect> taken;
    UniqueNames names;
    for (const PlacedLevel& level : *levels) {
        const Path levelFile =
            absoluteOf(path).parent_path() / (names.take(level.name) + std::string(levelExtension));
        SCARP_TRY(checkNewLevel(file.levels, levelFile));
        const Pixel at = level.at ? Pixel{std::clamp(level.at->x, -worldReach, worldReach),
                                          std::clamp(level.at->y, -worldReach, worldReach)}
                                  : freePlace(taken);
        taken.push_back(level.opened.level.layout.bounds().moved(at));
        file.levels.push_back({levelFile, at});
    }
    SCARP_TRY(checkNoStrangerIsReplaced(file, path));

    Result<OpenedProject> opened = loadProject(
        file, path, [&](std::size_t index, std::vector<Notice>&) { return (*levels)[index].opened.level; },
        nullptr);
    SCARP_TRY(opened);
    opened->project.saved = {};
    for (ProjectLevel& level : opened->project.levels) {
        if (!level.document) {
            return fail("{}", level.failure);
        }
        level.document->file = {};
    }
    opened->notices = noticesOfImport(*levels);
    return opened;
}

Result<OpenedProject> importUnsavedProject(const Path& source, const ImportOptions& options,
                                           Progress* progress) {
    const Path path = unsavedProjectFolder() / (source.stem().string() + std::string(projectExtension));
    Result<OpenedProject> opened = importProject(source, options, path, progress);
    if (opened) {
        opened->project.importedFrom = absoluteOf(source);
    }
    return opened;
}

Result<std::variant<OpenedLevel, OpenedProject>>
openWithAllLevels(const Path& path, const ImportOptions& options, Progress* progress) {
    Result<OpenedLevel> first = openLevel(path, options, progress);
    SCARP_TRY(first);
    if (first->levels.size() > 1 && !options.map.level) {
        Result<OpenedProject> all = importUnsavedProject(path, options, progress);
        if (all) {
            return std::move(*all);
        }
        first->notices.push_back({"the other levels were not opened: " + all.error().message});
    }
    return std::move(*first);
}

} // namespace scarp
