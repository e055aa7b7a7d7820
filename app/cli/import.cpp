#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/editor/project/project_import.h"
#include "core/editor/project/project_saving.h"
#include "core/editor/workspace.h"

#include <utility>

namespace scarp {

namespace {

Result<> importWholeProject(const ImportArguments& arguments) {
    const Source& source = arguments.source;
    if (source.options.map.level) {
        return fail("{}: a project gets all levels, so --level cannot be given", arguments.output.string());
    }
    Result<OpenedProject> opened = importProject(source.path, source.options, arguments.output);
    SCARP_TRY(opened);
    for (const Notice& notice : std::exchange(opened->notices, {})) {
        fmt::print(stderr, "scarp: note: {}: {}\n", source.path.string(), notice.withOption());
    }
    Workspace workspace(opened->project.definitions);
    replaceProject(workspace, std::move(*opened));
    return saveProject(workspace, arguments.output);
}

} // namespace

Result<> run(const ImportArguments& arguments) {
    if (lowerCase(arguments.output.extension().string()) == projectExtension &&
        !isProjectFile(arguments.source.path)) {
        return importWholeProject(arguments);
    }
    const Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    SCARP_TRY(checkOutput(arguments.output, levelExtension, arguments.source, *opened));
    return writeLevel(opened->level, arguments.output, arguments.source, *opened);
}

} // namespace scarp
