#include "app/cli/subcommands.h"

namespace scarp {

Result<> run(const GenerateArguments& arguments) {
    SCARP_TRY(checkOutput(arguments.output, levelExtension));
    const Layout layout = {arguments.size.x, arguments.size.y, arguments.chunkSize};
    return generateLevel(arguments.generator, layout, arguments.seed).and_then([&](const Level& level) {
        return saveLevel(level, arguments.output);
    });
}

} // namespace scarp
