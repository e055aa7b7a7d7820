#include "app/subcommands.h"

namespace scarp {

Result<> run(const ImportArguments& arguments) {
    const Result<Opened> opened = open(arguments.source);
    SCARP_TRY(opened);
    SCARP_TRY(checkOutput(arguments.output, arguments.source, !opened->imported));
    return saveLevel(opened->level, arguments.output);
}

} // namespace scarp
