#include "app/cli/subcommands.h"
#include "core/editor/script.h"
#include "core/editor/workspace.h"

namespace scarp {

Result<> run(const EditArguments& arguments) {
    const Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    SCARP_TRY(checkOutput(arguments.output, levelExtension, arguments.source, *opened));
    const Result<Script> script = readScript(arguments.script);
    SCARP_TRY(script);
    Workspace workspace(opened->level);
    SCARP_TRY(within(script->name, runScript(workspace, script->text)));
    for (const Notice& notice : workspace.notices) {
        fmt::print(stderr, "scarp: note: {}\n", notice.text);
    }
    return writeLevel(workspace.level(), arguments.output, arguments.source, *opened);
}

} // namespace scarp
