#include "core/editor/project/project_saving.h"

#include "core/base/tasks/parallel.h"
#include "core/formats/export.h"
#include "core/formats/image/sources.h"
#include "core/level/definitions/all_definitions.h"

namespace scarp {
namespace {

/// Gives the levels the paths that they have in a copy of the project at `path`.
Result<> moveToCopy(ProjectState& state, const Path& path) {
    const Path from = state.path.parent_path();
    const Path to = path.parent_path();
    if (isSameFile(from, to)) {
        return fail("{}: a copy of a project needs another folder, since its levels are copied too",
                    path.string());
    }
    for (std::size_t i = 0; i < state.levels.size(); ++i) {
        LevelState& level = state.levels[i];
        // One that was added to an untitled project belongs to no other, and can stay where it is.
        if (!level.level || (from == unsavedProjectFolder() && level.listed.path.parent_path() != from)) {
            continue;
        }
        const Path relative = level.listed.path.lexically_relative(from);
        const bool isOutside = relative.empty() || *relative.begin() == "..";
        const Path target = to / (isOutside ? level.listed.path.filename() : relative);
        if (isSameFile(target, level.savedPath) || (lastWritten(target) && !lastWritten(path))) {
            return fail("{} is already there; choose another folder for the copy", target.string());
        }
        ExportSettings& exporting = level.level->exporting;
        exporting.onSave =
            exporting.onSave && followsTheLevel(exporting); // or it might replace the original's
        level.listed.path = state.contents.levels[i].path = target;
        level.savedPath.clear();
    }
    state.path = path;
    state.isSaved = false;
    return {};
}

} // namespace

Result<ProjectSave> prepareSave(ProjectState state, const Path& path, Progress* progress) {
    if (isStream(path)) {
        return fail("a project is several files, so it cannot go to {}", path.string());
    }
    if (absoluteOf(path).parent_path() == unsavedProjectFolder()) {
        return fail("the project has no file yet; give it a name");
    }
    if (absoluteOf(path) != state.path && !isSameFile(path, state.path)) {
        SCARP_TRY(moveToCopy(state, absoluteOf(path)));
    }
    std::vector<std::string> texts(state.levels.size());
    const auto format = [&](std::size_t i) {
        LevelState& level = state.levels[i];
        if (!level.level || (!level.needsWriting() && lastWritten(level.listed.path))) {
            return;
        }
        if (ExportSettings& exporting = level.level->exporting; Path(exporting.path).is_absolute()) {
            exporting.path = asStored(exporting.path, level.listed.path);
        }
        const Level stored = withEmbeddedDefinitions(*level.level);
        level.embedded = definitionsNamedIn(stored, *level.level);
        texts[i] = formatLevel(stored, level.listed.path.parent_path());
    };
    parallelFor(texts.size(), 1, format, progress);

    // New levels come before the project that lists them. The others come after it, since a level with the
    // definitions of yesterday is brought up to date on opening, but one with tomorrow's would be set back.
    ProjectSave save;
    std::vector<OutputFile> later;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const LevelState& level = state.levels[i];
        if (texts[i].empty()) {
            continue;
        }
        SCARP_TRY(checkNotSource(*level.level, level.listed.path));
        const bool isNew = level.savedPath != level.listed.path;
        (isNew ? save.files : later).push_back({level.listed.path, std::move(texts[i])});
        save.written.push_back(i);
        if (isNew && !level.savedPath.empty()) {
            save.obsolete.push_back(level.savedPath);
        }
    }
    if (!state.isSaved || !lastWritten(state.path)) {
        SCARP_TRY(checkNotSource(state.contents.definitions, state.path));
        save.files.push_back(
            {state.path, formatDocument(writeProject(state.contents, state.path.parent_path()))});
        state.writtenAt.reset();
    }
    std::ranges::move(later, std::back_inserter(save.files));
    save.state = std::move(state);
    return save;
}

Result<> finishSave(Workspace& workspace, const ProjectSave& save) {
    std::error_code reportedByTheWrite;
    for (const OutputFile& file : save.files) {
        create_directories(file.path.parent_path(), reportedByTheWrite);
    }
    SCARP_TRY(rewriteFiles(save.files));
    for (const Path& old : save.obsolete) {
        // Where the case of letters does not count, the old name may be the new file.
        const auto isIt = [&](const OutputFile& file) { return isSameFile(file.path, old); };
        if (std::error_code error; std::ranges::none_of(save.files, isIt) && !remove(old, error) && error) {
            workspace.notify(fmt::format("{} is left over, since it cannot be removed: {}", old.string(),
                                         error.message()));
        }
    }

    Project& project = *workspace.project;
    project.path = save.state.path;
    project.saved = save.state.contents;
    project.writtenAt = save.state.writtenAt ? save.state.writtenAt : lastWritten(project.path);
    for (const std::size_t i : save.written) {
        const LevelState& level = save.state.levels[i];
        project.levels[i].listed = level.listed;
        project.levels[i].embedded = level.embedded;
        Document& document = *documentOf(workspace, i);
        document.history.amendExport(level.level->exporting);
        document.file.path = level.listed.path;
        document.file.writtenAt = lastWritten(level.listed.path);
    }
    for (std::size_t i = 0; i < project.levels.size(); ++i) {
        if (Document* document = documentOf(workspace, i)) {
            document->file.saved = document->history.level();
        }
    }
    noteRecentFile(workspace.preferences, project.path);
    return {};
}

Result<> saveProject(Workspace& workspace, const Path& path) {
    const Result<ProjectSave> save = prepareSave(stateOfProject(workspace), path);
    SCARP_TRY(save);
    return finishSave(workspace, *save);
}

std::vector<Path> filesChangedOnDisk(const ProjectState& state) {
    std::vector<Path> changed;
    const auto hasChanged = [](const Path& file, std::optional<std::filesystem::file_time_type> known) {
        return lastWritten(file) && lastWritten(file) != known;
    };
    if (!state.isSaved && hasChanged(state.path, state.writtenAt)) {
        changed.push_back(state.path);
    }
    for (const LevelState& level : state.levels) {
        const bool isNew = level.savedPath != level.listed.path;
        if (isNew && level.level && lastWritten(level.listed.path)) {
            changed.push_back(level.listed.path);
        }
        if (hasChanged(level.savedPath, level.writtenAt) && level.needsWriting()) {
            changed.push_back(level.savedPath);
        }
    }
    return changed;
}

} // namespace scarp
