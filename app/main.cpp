#include "app/cli/subcommands.h"
#include "app/options.h"
#include "core/base/drawing/camera.h"
#include "core/base/tasks/read_log.h"
#include "core/base/text.h"
#include "core/formats/export.h"
#include "core/formats/format_lists.h"
#include "core/io/platform/desktop/program.h"
#include "core/io/project_file/project_file.h"

#include <CLI/CLI.hpp>

#include <fmt/format.h>

namespace scarp {
namespace {

constexpr int badInput = 1;
constexpr int wrongUsage = 2;

using Action = std::function<Result<>()>;

/// Adds a subcommand whose options `describe` declares. If it is the one given, it sets `action`.
template <class Arguments>
void addSubcommand(CLI::App& app, Action& action, const char* name, const std::string& help,
                   void (*describe)(CLI::App&, Arguments&)) {
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& subcommand = *app.add_subcommand(name, help);
    describe(subcommand, *arguments);
    subcommand.final_callback([&action, arguments] {
        action = [arguments] {
            const ReadLog inputs; // so that it writes over none of them
            return run(*arguments);
        };
    });
}

void describeNew(CLI::App& app, NewArguments& arguments) {
    addParsed(app, "--size", "WxH", arguments.size, parseSize, "In pixels")->required();
    addChunkSize(app, arguments.chunkSize);
    addOutput(app, arguments.output, "OUT.scarp");
}

void describeGenerate(CLI::App& app, GenerateArguments& arguments) {
    addParsed(app, "KIND", "", arguments.generator, parseName<Generator>, "island, caves or hills")
        ->required();
    addParsed(app, "--size", "WxH", arguments.size, parseSize, "In pixels")->required();
    addParsed(app, "--seed", "N", arguments.seed, between<std::uint32_t>(0, UINT32_MAX),
              "The same seed and size give the same level (1)");
    addChunkSize(app, arguments.chunkSize);
    addOutput(app, arguments.output, "OUT.scarp");
}

void describeImport(CLI::App& app, ImportArguments& arguments) {
    addSource(app, arguments.source, "SOURCE")->required();
    addOutput(app, arguments.output, "OUT.scarp");
}

void describeProject(CLI::App& app, ProjectArguments& arguments) {
    app.add_option_function<std::vector<std::string>>(
           "LEVEL",
           [&arguments](const std::vector<std::string>& paths) {
               arguments.levels.assign(paths.begin(), paths.end());
           },
           "The .scarp levels, in their order. Their files get the shared definitions")
        ->type_name("")
        ->required();
    addParsed(app, "-o,--output", "GAME.scarp-project", arguments.output, parsePath, "The file to write")
        ->required();
}

void describeEdit(CLI::App& app, EditArguments& arguments) {
    addSource(app, arguments.source)->required();
    addParsed(app, "SCRIPT", "", arguments.script, parsePath, "One JSON command a line; - for standard input")
        ->required();
    addOutput(app, arguments.output, "OUT.scarp");
}

void describeExport(CLI::App& app, ExportArguments& arguments) {
    const std::string ofGameFormats = "Of " + listExportNames(&Exporter::takesGameOptions);
    addSource(app, arguments.source)->required();
    addParsed(app, "-o,--output", "OUT", arguments.output, parseOutput,
              "The file to write (the level's export path); for a project, a folder");
    addParsed(app, "--format", "FORMAT", arguments.format, parseName<ExportFormat>,
              listExportNames() + " (by OUT's extension)");
    addColliders(app, arguments.colliders);
    addParsed(app, "--tolerance", "PX", arguments.tolerance, between(0.0, limits::tolerance),
              "How far outlines may stray (the level's own)");
    addParsed(app, "--y-axis", "down|up", arguments.yAxis, parseName<YAxis>,
              ofGameFormats + " (the level's own)");
    addParsed(
        app, "--units", "pixels|meters", arguments.units,
        [](const std::string& text) { return parseName<Units>(text == "metres" ? "meters" : text); },
        ofGameFormats + " (the level's own)");
    app.add_flag_function(
        "--images,!--no-images", [&arguments](std::int64_t count) { arguments.images = count > 0; },
        ofGameFormats + ": write each layer's image beside it");
    app.add_flag_function(
        "--per-layer,!--whole", [&arguments](std::int64_t count) { arguments.perLayer = count > 0; },
        fmt::format("Of {}: a file for each layer", listExportNames(&Exporter::takesPerLayer)));
    app.add_flag_function(
        "--tiles,!--no-tiles", [&arguments](std::int64_t count) { arguments.tiles = count > 0; },
        fmt::format("Of {}: tile layers in place of images", listExportNames(&Exporter::takesTiles)));
    app.add_flag("--yes", arguments.confirmed,
                 "Let the level's export path leave its folder, or replace files");
    app.parse_complete_callback([&arguments] {
        std::optional<ExportFormat> format =
            arguments.format ? arguments.format : formatByName(arguments.output.value_or(""));
        if (isProjectFile(arguments.source.path) && !arguments.source.options.map.level) {
            format = arguments.format.value_or(ExportFormat::GameJson);
        }
        if (const Result<> fitting = format ? checkOptions(arguments, *format) : Result<>(); !fitting) {
            throw CLI::ValidationError(fitting.error().message);
        }
        if (!format && arguments.output && !isStream(*arguments.output)) {
            throw CLI::ValidationError(arguments.output->string(),
                                       fmt::format("the extension names no format; use {}, or give --format",
                                                   listExportExtensions()));
        }
    });
}

void describeCheck(CLI::App& app, CheckArguments& arguments) {
    addSource(app, arguments.source)->required();
    addJsonFlag(app, arguments.json);
    app.add_flag("--strict", arguments.strict, "Fail on warnings too");
}

void describeInfo(CLI::App& app, InfoArguments& arguments) {
    addSource(app, arguments.source)->required();
    addJsonFlag(app, arguments.json);
}

void describeMerge(CLI::App& app, MergeArguments& arguments) {
    addParsed(app, "BASE", "", arguments.base, parsePath, "The level that both began with; git's %O")
        ->required();
    addParsed(app, "OURS", "", arguments.ours, parsePath, "One changed copy; git's %A")->required();
    addParsed(app, "THEIRS", "", arguments.theirs, parsePath, "The other; git's %B")->required();
    addParsed(app, "-o,--output", "OUT.scarp", arguments.output, parseOutput, "The file to write (OURS)");
    app.add_option("--name", arguments.name, "What messages call the level; git's %P")->type_name("NAME");
    CLI::Option* ours = app.add_flag("--ours", arguments.takeOurs, "Settle conflicts in favour of OURS");
    app.add_flag("--theirs", arguments.takeTheirs, "Or of THEIRS")->excludes(ours);
    addJsonFlag(app, arguments.json);
    app.parse_complete_callback([&arguments] { checkOneOutput(arguments.output, arguments.json); });
}

void describeRender(CLI::App& app, RenderArguments& arguments) {
    addSource(app, arguments.source)->required();
    addOutput(app, arguments.output, "OUT.png");
    app.add_option("--overlay", arguments.overlays, "Any of these, with commas between")
        ->type_name("LIST")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember({"colliders", "quadtree", "chunks", "distance"}));
    addColliders(app, arguments.colliders);
    addParsed(app, "--zoom", "Z", arguments.zoom, between(Camera::minZoom, Camera::maxZoom),
              "Picture pixels to a level pixel (1)");
    app.add_flag("--no-light", arguments.noLight, "Leave out the level's light and shadows");
}

void describeSimulate(CLI::App& app, SimulateArguments& arguments) {
    addSource(app, arguments.source)->required();
    addParsed(app, "--steps", "N", arguments.steps, between(0, INT32_MAX), "There are 60 to a second")
        ->required();
    addParsed(app, "--script", "SCRIPT", arguments.script, parsePath,
              "Commands, each with the step to run before; - for standard input");
    addColliders(app, arguments.colliders);
    addJsonFlag(app, arguments.json);
    addParsed(app, "-o,--output", "OUT.scarp", arguments.output, parseOutput,
              "Write the level with its damage");
    app.parse_complete_callback([&arguments] { checkOneOutput(arguments.output, arguments.json); });
}

void describeLook(CLI::App& app, LookArguments& arguments) {
    addSource(app, arguments.source)->required();
    addParsed(app, "--at", "X,Y", arguments.at, parsePoint, "Where the eye is (the first camera's place)");
    addParsed(app, "--angle", "DEG", arguments.angle, between(-36000.0, 36000.0),
              "0 is right and 90 down (the camera's, or 0)");
    addParsed(app, "--fov", "DEG", arguments.fieldOfView, between(0.0, 360.0),
              "The field of view (the camera's, or 100)");
    addParsed(app, "--rays", "N", arguments.rays, between(1, limits::rays),
              "One for each pixel (the camera's, or 960)");
    app.add_option("--device", arguments.device, "By default the GPU, if there is OpenGL 4.5")
        ->check(CLI::IsMember({"gpu", "cpu"}));
    addParsed(app, "--style", "STYLE", arguments.style, parseName<StripStyle>,
              "Of the picture: strip, depth or steps");
    addJsonFlag(app, arguments.json);
    addParsed(app, "-o,--output", "OUT.png", arguments.output, parseOutput, "Write the strip");
    app.parse_complete_callback([&arguments] { checkOneOutput(arguments.output, arguments.json); });
}

/// A mistyped subcommand would otherwise be taken for a level to open.
std::optional<std::string> unknownSubcommand(CLI::App& app, std::string_view word) {
    std::vector<std::string_view> names;
    for (const CLI::App* subcommand : app.get_subcommands({})) {
        names.push_back(subcommand->get_name());
    }
    std::error_code ignored;
    if (word.empty() || word.starts_with('-') || word.find_first_of("./\\") != std::string_view::npos ||
        std::count(names.begin(), names.end(), word) > 0 || exists(Path(word), ignored)) {
        return std::nullopt;
    }
    return fmt::format("\"{}\" is neither a command nor a file; {}", word, suggestName(word, names));
}

int refuseUsage(std::string_view cause) {
    showLastWords(fmt::format("{}\nSee scarp --help.", cause));
    return wrongUsage;
}

int runCommandLine(const std::vector<std::string>& words) {
    CLI::App app("A level editor and playground for 2D games whose ground can be destroyed.\n"
                 "With no subcommand it opens the editor: on LEVEL, on a project, or on a sample.",
                 "scarp");
    app.set_version_flag("--version", "scarp " SCARP_VERSION);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false); // or on Windows a path such as /levels/a.scarp would be an option
    Action action;
    addSubcommand(app, action, "new", "Make an empty level", describeNew);
    addSubcommand(app, action, "generate", "Make an island, caves or hills from a seed", describeGenerate);
    addSubcommand(app, action, "import", "Make a level from " + listImportFormats(), describeImport);
    addSubcommand(app, action, "project", "Gather levels into a project that shares their definitions",
                  describeProject);
    addSubcommand(app, action, "edit", "Run an edit script on a level or a project", describeEdit);
    addSubcommand(app, action, "export", "Write a level as " + listExportFormats(), describeExport);
    addSubcommand(app, action, "info", "Describe a level or a project", describeInfo);
    addSubcommand(app, action, "check", "Look for what would go wrong in a game", describeCheck);
    addSubcommand(app, action, "merge", "Merge two people's changes to a level, as git's merge driver",
                  describeMerge);
    addSubcommand(app, action, "render", "Draw a level as the editor shows it", describeRender);
    addSubcommand(app, action, "simulate", "Play a level with no window, and say where things end up",
                  describeSimulate);
    addSubcommand(app, action, "look", "See a level from inside, as a Flatlander would", describeLook);
    WindowArguments window;
    addSource(app, window.source);
    addParsed(app, "--scale", "S", window.scale, between(0.5F, 4.0F),
              "The size of the interface (the display's own)");

    if (const std::optional<std::string> unknown = unknownSubcommand(app, words.empty() ? "" : words[0])) {
        return refuseUsage(*unknown);
    }
    try {
        app.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        return error.get_exit_code() == 0 ? app.exit(error) : refuseUsage(error.what());
    }
    if (action && app.get_subcommands().front()->get_name() != words[0]) {
        return refuseUsage("the subcommand has to come first, before files and options");
    }
    const Result<> result = action ? action() : run(window);
    if (!result) {
        showLastWords(result.error().message);
    }
    return result ? 0 : badInput;
}

} // namespace
} // namespace scarp

int main(int count, char** words) {
    try {
        return scarp::runCommandLine(scarp::startProgram(count, words));
    } catch (const std::bad_alloc&) {
        scarp::showLastWords("out of memory");
    } catch (const std::exception& error) {
        scarp::showLastWords(std::string("internal error: ") + error.what());
    }
    return scarp::badInput;
}
