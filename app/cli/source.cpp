#include "app/cli/subcommands.h"
#include "core/base/tasks/read_log.h"
#include "core/base/text.h"
#include "core/editor/project/project_opening.h"
#include "core/formats/image/sources.h"
#include "core/io/level_file/level_file.h"
#include "core/io/text/unicode.h"

namespace scarp {
namespace {

bool isOwnLevel(const Path& output, const Source& source, const OpenedLevel& opened) {
    return !opened.imported && isSameFile(output, source.path);
}

} // namespace

void printNotices(Workspace& workspace) {
    for (const Notice& notice : std::exchange(workspace.notices, {})) {
        fmt::print(stderr, "scarp: note: {}\n", notice.text);
    }
}

void printNotices(const OpenedLevel& opened, const Path& source) {
    for (const Notice& notice : opened.notices) {
        fmt::print(stderr, "scarp: note: {}: {}\n", source.string(), notice.withOption());
    }
    for (const std::string& omission : opened.omissions) {
        fmt::print(stderr, "scarp: note: {}: not carried over: {}\n", source.string(), omission);
    }
}

Result<OpenedProject> openProjectAt(const Source& source) {
    Result<OpenedProject> opened = openProject(source.path);
    SCARP_TRY(opened);
    Project& project = opened->project;
    if (const std::optional<std::string>& name = source.options.map.level) {
        const Result<std::size_t> index = within(source.path.string(), findOpenLevel(project, *name));
        SCARP_TRY(index);
        project.current = *index;
    }
    if (source.options !=
        ImportOptions{.rule = {}, .mask = {}, .chunkSize = {}, .map = {source.options.map.level}}) {
        opened->notices.push_back(
            {source.path.string() + ": this is a project, so the options for importing have no effect"});
    }
    for (const Notice& notice : opened->notices) {
        fmt::print(stderr, "scarp: note: {}\n", notice.text);
    }
    return opened;
}

Result<std::unique_ptr<Workspace>> openWholeProject(const Source& source) {
    Result<OpenedProject> opened = openProjectAt(source);
    SCARP_TRY(opened);
    opened->notices.clear();
    auto workspace = std::make_unique<Workspace>(opened->project.definitions);
    replaceProject(*workspace, std::move(*opened));
    return workspace;
}

OpenedLevel currentLevelOf(const Workspace& workspace) {
    OpenedLevel opened = {withExportedDefinitions(workspace.level()), {}, true};
    if (const ReadLog* log = ReadLog::current()) {
        opened.inputs = log->files();
    }
    return opened;
}

Result<OpenedLevel> open(const Source& source) {
    if (isProjectFile(source.path)) {
        const Result<std::unique_ptr<Workspace>> workspace = openWholeProject(source);
        SCARP_TRY(workspace);
        if (!source.options.map.level) {
            fmt::print(stderr, "scarp: note: {}: this is its level {}; --level picks another\n",
                       source.path.string(), formatLine(levelName(**workspace)));
        }
        return currentLevelOf(**workspace);
    }
    Result<OpenedLevel> opened = openLevel(source.path, source.options);
    if (opened) {
        printNotices(*opened, source.path);
    }
    return opened;
}

Result<> checkOutput(const Path& output, std::string_view extension) {
    constexpr std::string_view scriptExtension = ".jsonl";
    const std::string given = lowerCase(output.extension().string());
    if (given != extension &&
        (isProtectedExtension(given) || given == scriptExtension || given == projectExtension)) {
        return fail("{}: this command writes a {} file, not a {} one; choose another name", output.string(),
                    extension, given);
    }
    return {};
}

Result<> checkOutput(const Path& output, std::string_view extension, const Source& source,
                     const OpenedLevel& opened) {
    if (extension != levelExtension || !isOwnLevel(output, source, opened)) {
        SCARP_TRY(checkNotInput(output, opened.inputs));
    }
    SCARP_TRY(checkNotSource(opened.level, output));
    return checkOutput(output, extension);
}

Result<> writeLevel(const Level& level, const Path& output, const Source& source, const OpenedLevel& opened) {
    SCARP_TRY(checkNotSource(level, output));
    if (isOwnLevel(output, source, opened)) {
        return rewriteFile(output, formatLevel(level, folderOfOutput(output)));
    }
    return saveLevel(level, output);
}

Result<Script> readScript(const Path& path) {
    Result<std::string> bytes = path == "-" ? readStandardInput() : readFile(path);
    SCARP_TRY(bytes);
    const std::string name = path == "-" ? "standard input" : path.string();
    Result<std::string> text = within(name, decodeText(std::move(*bytes)));
    SCARP_TRY(text);
    return Script{name, std::move(*text)};
}

} // namespace scarp
