#include "core/editor/project/project_opening.h"

#include "core/base/tasks/parallel.h"
#include "core/editor/project/level_list.h"
#include "core/io/project_file/gathering.h"
#include "core/io/text/unicode.h"
#include "core/level/definitions/all_definitions.h"

namespace scarp {
namespace {

void noteAbout(const Path& file, std::span<const std::string> texts, std::vector<Notice>& notices) {
    for (const std::string& text : texts) {
        notices.push_back({fmt::format("{}: {}", file.filename().string(), text)});
    }
}

Result<Json> readJsonFile(const Path& path) {
    if (isStream(path)) {
        return fail("{}: a project and its levels must be plain files", path.string());
    }
    Result<std::string> bytes = readFile(path);
    SCARP_TRY(bytes);
    return within(path.string(), decodeText(std::move(*bytes)).and_then([](const std::string& text) {
        return parseJson(text);
    }));
}

/// Gives `entry` its document, and adds the level's definitions to the project's.
Result<> admitLevel(OpenedProject& opened, ProjectLevel& entry, Level level, Rivals rivals) {
    const Path& path = entry.listed.path;
    const Result<Joined> joined =
        joinDefinitions(opened.project.definitions, level, entry.listed.name(), rivals);
    SCARP_TRY(within(path.string(), joined));
    for (const std::string& added :
         rivals == Rivals::ProjectWins ? joined->added : std::vector<std::string>()) {
        noteAbout(path, std::array{fmt::format("its {} is new, and joins the project", added)},
                  opened.notices);
    }
    entry.embedded = joined->embedded;
    entry.document = documentOfFile(std::move(level), path, *joined, opened.notices);
    return {};
}

/// Later levels may have added definitions since earlier ones were admitted.
void finishLevels(Project& project) {
    for (ProjectLevel& entry : project.levels) {
        if (std::optional<Document>& document = entry.document) {
            const bool wasSaved = !document->hasUnsavedWork();
            document->history =
                History(withDefinitions(document->history.level(), project.definitions).value());
            if (wasSaved) {
                document->file.saved = document->history.level();
            }
        }
    }
}

OpenedProject admitLevels(const ProjectFile& file, const Path& path, const LevelReader& read, Rivals rivals,
                          Progress* progress) {
    OpenedProject opened = {{absoluteOf(path), file.definitions}};
    Project& project = opened.project;
    project.writtenAt = lastWritten(path);

    // A few at a time, since each has its own copy of the sheets until it is admitted.
    constexpr std::size_t batch = 16;
    const std::size_t count = file.levels.size();
    for (std::size_t first = 0; first < count && !isCancelled(progress); first += batch) {
        std::vector<Result<Level>> levels(std::min(batch, count - first));
        std::vector<std::vector<Notice>> notices(levels.size());
        beginPart(progress, first / batch, (count + batch - 1) / batch);
        parallelFor(levels.size(), 1, [&](std::size_t i) { levels[i] = read(first + i, notices[i]); });
        for (std::size_t i = 0; i < levels.size(); ++i) {
            ProjectLevel& entry = project.levels.emplace_back(ProjectLevel{file.levels[first + i]});
            opened.notices.insert(opened.notices.end(), notices[i].begin(), notices[i].end());
            const Result<> admitted = levels[i].and_then(
                [&](const Level& level) { return admitLevel(opened, entry, level, rivals); });
            if (!admitted) {
                entry.failure = admitted.error().message;
            }
        }
    }
    return opened;
}

} // namespace

Result<ProjectFile> readProjectFile(const Path& path, std::vector<std::string>* notices) {
    const Result<Json> json = readJsonFile(path);
    SCARP_TRY(json);
    return within(path.string(), readProject(*json, path.parent_path(), notices));
}

Result<Level> readLevelFile(const Path& path, std::vector<Notice>& notices) {
    const Result<Json> json = readJsonFile(path);
    SCARP_TRY(json);
    std::vector<std::string> texts;
    Result<Level> level = within(path.string(), readLevel(*json, &texts, path.parent_path()));
    noteAbout(path, texts, notices);
    return level;
}

Document documentOfFile(Level level, const Path& path, const Joined& joined, std::vector<Notice>& notices) {
    Document document(History(std::move(level)));
    document.file.path = path;
    document.file.source = path;
    document.file.writtenAt = lastWritten(path);
    if (!joined.notes.empty()) {
        document.file.saved = {};
    }
    noteAbout(path, joined.notes, notices);
    return document;
}

Result<OpenedProject> loadProject(const ProjectFile& file, const Path& path, const LevelReader& read,
                                  Progress* progress) {
    OpenedProject opened = admitLevels(file, path, read, Rivals::ProjectWins, progress);
    Project& project = opened.project;
    if (isCancelled(progress)) {
        return fail("cancelled");
    }
    finishLevels(project);
    project.saved = file;
    const auto first = std::ranges::find(project.levels, "", &ProjectLevel::failure);
    if (first == project.levels.end()) {
        return fail("{}: none of its levels can be opened: {}", path.string(), project.levels[0].failure);
    }
    project.current = first - project.levels.begin();
    for (const ProjectLevel& level : project.levels) {
        if (!level.failure.empty()) {
            opened.notices.push_back({.text = fmt::format("the level {} is left out: {}",
                                                          formatLine(level.listed.name()), level.failure),
                                      .kind = Notice::Kind::Failure});
        }
    }
    return opened;
}

Result<OpenedProject> openProject(const Path& path, Progress* progress) {
    std::vector<std::string> texts;
    const Result<ProjectFile> file = readProjectFile(path, &texts);
    SCARP_TRY(file);
    const auto read = [&](std::size_t index, std::vector<Notice>& notices) {
        return readLevelFile(file->levels[index].path, notices);
    };
    Result<OpenedProject> opened = loadProject(*file, path, read, progress);
    if (opened) {
        noteAbout(path, texts, opened->notices);
    }
    return opened;
}

Result<OpenedProject> openBuiltInProject(std::span<const BuiltInFile> files) {
    const Path folder = unsavedProjectFolder();
    Result<ProjectFile> file =
        parseJson(files[0].text).and_then([](const Json& json) { return readProject(json, std::nullopt); });
    SCARP_TRY(file);
    for (ListedLevel& listed : file->levels) {
        listed.path = folder / listed.path.filename();
    }
    const auto read = [&](std::size_t index, std::vector<Notice>&) -> Result<Level> {
        const std::string name = file->levels[index].path.filename().string();
        const auto found = std::ranges::find(files, name, &BuiltInFile::name);
        return found != files.end() ? parseLevel(found->text) : fail("{} is not built in", name);
    };
    Result<OpenedProject> opened = loadProject(*file, folder / files[0].name, read, nullptr);
    SCARP_TRY(opened);
    for (ProjectLevel& level : opened->project.levels) {
        if (level.document) {
            level.document->file = {level.document->history.level()};
        }
    }
    return opened;
}

Result<OpenedProject> gatherProject(std::span<const Path> levels, const Path& path) {
    ProjectFile file = {onlyDefinitions(Level()), {}};
    for (const Path& level : levels) {
        SCARP_TRY(within(level.string(), checkNewLevel(file.levels, level)));
        file.levels.push_back({absoluteOf(level)});
    }
    const auto read = [&](std::size_t index, std::vector<Notice>& notices) {
        return readLevelFile(levels[index], notices);
    };
    OpenedProject opened = admitLevels(file, path, read, Rivals::KeepBoth, nullptr);
    Project& project = opened.project;
    for (const ProjectLevel& level : project.levels) {
        if (!level.failure.empty()) {
            return fail("{}", level.failure);
        }
    }

    ProjectFile old;
    if (lastWritten(path) && isProjectFile(path)) {
        const Result<ProjectFile> found = readProjectFile(path, nullptr);
        SCARP_TRY(within("the project that would be replaced", found));
        old = *found;
        project.definitions.unknown = old.definitions.unknown;
        SCARP_TRY(joinDefinitions(project.definitions, old.definitions, "old", Rivals::ProjectWins));
    }
    finishLevels(project);

    std::vector<PixelRect> taken;
    std::vector<ProjectLevel*> unplaced;
    for (ProjectLevel& level : project.levels) {
        const auto before = std::ranges::find(old.levels, level.listed.path, &ListedLevel::path);
        if (before != old.levels.end()) {
            level.listed = *before;
            taken.push_back(areaInWorld(level.listed, &*level.document));
        } else {
            unplaced.push_back(&level);
        }
    }
    for (ProjectLevel* level : unplaced) {
        level->listed.at = freePlace(taken);
        taken.push_back(areaInWorld(level->listed, &*level->document));
    }
    return opened;
}

} // namespace scarp
