#include "app/cli/subcommands.h"
#include "core/editor/project/project_saving.h"
#include "core/editor/script.h"
#include "core/editor/workspace.h"

namespace scarp {
namespace {

Result<> editProject(const EditArguments& arguments) {
    SCARP_TRY(checkOutput(arguments.output, projectExtension));
    const Result<std::unique_ptr<Workspace>> opened = openWholeProject(arguments.source);
    SCARP_TRY(opened);
    Workspace& workspace = **opened;
    const Result<Script> script = readScript(arguments.script);
    SCARP_TRY(script);
    SCARP_TRY(within(script->name, runScript(workspace, script->text)));
    if (!isSameFile(arguments.output, arguments.source.path)) {
        SCARP_TRY(checkNotInput(arguments.output, currentLevelOf(workspace).inputs));
    }
    SCARP_TRY(saveProject(workspace, arguments.output));
    printNotices(workspace);
    return {};
}

} // namespace

Result<> run(const EditArguments& arguments) {
    if (isProjectFile(arguments.source.path)) {
        return editProject(arguments);
    }
    const Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    SCARP_TRY(checkOutput(arguments.output, levelExtension, arguments.source, *opened));
    const Result<Script> script = readScript(arguments.script);
    SCARP_TRY(script);
    Workspace workspace(opened->level);
    SCARP_TRY(within(script->name, runScript(workspace, script->text)));
    printNotices(workspace);
    return writeLevel(workspace.level(), arguments.output, arguments.source, *opened);
}

} // namespace scarp
