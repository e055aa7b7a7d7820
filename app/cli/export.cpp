#include "core/formats/export.h"
#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/editor/project/project_export.h"

namespace scarp {
namespace {

Result<> applyOptions(const ExportArguments& arguments, Level& level) {
    level.settings.colliders = arguments.colliders.value_or(level.settings.colliders);
    level.settings.tolerance = arguments.tolerance.value_or(level.settings.tolerance);
    ExportSettings& settings = level.exporting;
    settings.format = arguments.format.value_or(
        formatByName(arguments.output.value_or(""), settings.format).value_or(settings.format));
    settings.yAxis = arguments.yAxis.value_or(settings.yAxis);
    settings.units = arguments.units.value_or(settings.units);
    settings.images = arguments.images.value_or(settings.images);
    settings.perLayer = arguments.perLayer.value_or(settings.perLayer);
    settings.tiles = arguments.tiles.value_or(settings.tiles);
    return checkOptions(arguments, settings.format);
}

void noteExportLosses(const Level& level) {
    if (const std::string words = exportLosses(level); !words.empty()) {
        fmt::print(stderr, "scarp: note: {}\n", words);
    }
}

/// Every level gets one format, whatever it was last exported as.
Result<> exportWholeProject(ExportArguments arguments) {
    const std::string source = arguments.source.path.string();
    if (!arguments.output || isStream(*arguments.output)) {
        return fail("{}: a project is exported to a folder; give -o FOLDER", source);
    }
    const Path folder = *arguments.output;
    if (std::error_code ignored; formatByName(folder) && !is_directory(folder, ignored)) {
        return fail(
            "{}: a project is exported to a folder, and {} is the name of a file; --level exports one level",
            source, folder.string());
    }
    arguments.format = arguments.format.value_or(ExportFormat::GameJson);
    const Result<std::unique_ptr<Workspace>> workspace = openWholeProject(arguments.source);
    SCARP_TRY(workspace);
    const ProjectState state = stateOfProject(**workspace);
    const Result<std::vector<OutputFile>> files =
        makeProjectExport(state, folder, [&](Level& level) { return applyOptions(arguments, level); });
    SCARP_TRY(files);
    SCARP_TRY(writeProjectExport(*files, folder));
    for (const LevelState& each : state.levels) {
        if (std::optional<Level> level = each.level; level && applyOptions(arguments, *level)) {
            noteExportLosses(*level);
        }
    }
    if (const auto missing =
            std::ranges::count_if(state.levels, [](const LevelState& level) { return !level.level; });
        missing > 0) {
        return fail("{}: {} could not be opened; the rest is exported", source, counted(missing, "level"));
    }
    return {};
}

} // namespace

Result<> checkOptions(const ExportArguments& arguments, ExportFormat format) {
    const Exporter& exporter = exporterOf(format);
    if ((arguments.yAxis || arguments.units || arguments.images) && !exporter.takesGameOptions) {
        return fail("--y-axis, --units and --images are options of {}, not of {}",
                    listExportNames(&Exporter::takesGameOptions), nameOf(format));
    }
    if (arguments.tiles && !exporter.takesTiles && (format != ExportFormat::Tmx || !*arguments.tiles)) {
        return fail("--tiles is an option of {}, not of {}", listExportNames(&Exporter::takesTiles),
                    nameOf(format));
    }
    if (arguments.perLayer && !exporter.takesPerLayer) {
        return fail("--per-layer is an option of {}, not of {}", listExportNames(&Exporter::takesPerLayer),
                    nameOf(format));
    }
    return {};
}

Result<> run(const ExportArguments& arguments) {
    const Path& source = arguments.source.path;
    if (isProjectFile(source) && !arguments.source.options.map.level) {
        return exportWholeProject(arguments);
    }
    if (isProjectFile(source) && !arguments.output) {
        return fail("{}: give -o, to say where the level's export goes", source.string());
    }
    Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    SCARP_TRY(applyOptions(arguments, opened->level));
    const ExportSettings& settings = opened->level.exporting;
    const Result<Path> output = arguments.output ? *arguments.output : storedTarget(settings, source);
    if (!output) {
        return fail("{}: {}; give -o", source.string(), output.error().message);
    }
    SCARP_TRY(checkOutput(*output, exporterOf(settings.format).extension, arguments.source, *opened));
    const Result<std::vector<OutputFile>> files = within(source.string(), makeExport(opened->level, *output));
    SCARP_TRY(files);
    if (!arguments.output && !arguments.confirmed && needsConsent(*files, source)) {
        return fail("{}: the level asks to be exported to {}, which is outside its folder or would replace a "
                    "file; --yes allows that, and -o names another place",
                    source.string(), output->string());
    }
    if (!arguments.output) {
        std::error_code ignored; // writing will report it
        create_directories(output->parent_path(), ignored);
    }
    SCARP_TRY(writeFiles(*files));
    noteExportLosses(opened->level);
    if (leavesArtOut(opened->level) && !arguments.images && !opened->imported) {
        fmt::print(
            stderr,
            "scarp: note: the export has the ground, but not its paint or textures; --images adds them\n");
    }
    return {};
}

} // namespace scarp
