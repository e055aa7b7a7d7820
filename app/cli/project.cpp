#include "app/cli/subcommands.h"
#include "core/editor/project/project_opening.h"
#include "core/editor/project/project_saving.h"

namespace scarp {

Result<> run(const ProjectArguments& arguments) {
    SCARP_TRY(checkOutput(arguments.output, projectExtension));
    std::set<std::string> inputs;
    for (const Path& level : arguments.levels) {
        inputs.insert(level.string());
    }
    SCARP_TRY(checkNotInput(arguments.output, inputs));
    Result<OpenedProject> gathered = gatherProject(arguments.levels, arguments.output);
    SCARP_TRY(gathered);
    Workspace workspace(gathered->project.definitions);
    replaceProject(workspace, std::move(*gathered));
    SCARP_TRY(saveProject(workspace, arguments.output));
    printNotices(workspace);
    return {};
}

} // namespace scarp
