#include "app/cli/subcommands.h"

namespace scarp {

Result<> run(const ImportArguments& arguments) {
    const Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    SCARP_TRY(checkOutput(arguments.output, levelExtension, arguments.source, *opened));
    return writeLevel(opened->level, arguments.output, arguments.source, *opened);
}

} // namespace scarp
