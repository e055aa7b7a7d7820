#include "app/cli/subcommands.h"

namespace scarp {

Result<> run(const NewArguments& arguments) {
    SCARP_TRY(checkOutput(arguments.output, levelExtension));
    return newLevel({arguments.size.x, arguments.size.y, arguments.chunkSize})
        .and_then([&](const Level& level) { return saveLevel(level, arguments.output); });
}

} // namespace scarp
