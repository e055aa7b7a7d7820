#include "app/subcommands.h"
#include "core/io/game_export.h"

namespace scarp {

Result<> run(const ExportArguments& arguments) {
    Result<Opened> opened = open(arguments.source);
    SCARP_TRY(opened);
    SCARP_TRY(checkOutput(arguments.output, OutputKind::Json, arguments.source, *opened));

    Settings& settings = opened->level.settings;
    settings.colliders = arguments.colliders.value_or(settings.colliders);
    settings.tolerance = arguments.tolerance.value_or(settings.tolerance);
    const Result<std::string> text = within(arguments.source.path.string(), formatExport(opened->level));
    SCARP_TRY(text);
    return writeFile(arguments.output, *text);
}

} // namespace scarp
