#include "tests/bench/maps.h"
#include "tests/bench/scenes/scenes.h"

#include <CLI/CLI.hpp>

namespace scarp::bench {
namespace {

enum ExitStatus : int { Done = 0, Failed = 1, WrongUsage = 2 };

using Scene = std::function<Result<Report>(const Level& map, int runs)>;
using Size = std::pair<int, int>;

/// What every subcommand is asked.
struct Request {
    Scene scene;
    std::function<Result<Report>(int runs)> sceneWithoutMap;
    std::optional<std::string> image;
    std::optional<Size> size;
    int runs = 5;
    bool json = false;
};

void addReportOptions(CLI::App& command, Request& request) {
    command.add_option("--runs", request.runs, "Runs to take the median of")->check(CLI::Range(1, 1000));
    command.add_flag("--json", request.json, "Print JSON");
}

CLI::App& addSceneWithoutMap(CLI::App& app, Request& request, const std::string& name,
                             const std::string& summary,
                             const std::function<Result<Report>(int runs)>& scene) {
    CLI::App& command = *app.add_subcommand(name, summary);
    addReportOptions(command, request);
    command.callback([&request, scene] { request.sceneWithoutMap = scene; });
    return command;
}

CLI::App& addScene(CLI::App& app, Request& request, const std::string& name, const std::string& summary,
                   const Scene& scene, Size defaultSize = {2048, 1024}) {
    CLI::App& command = *app.add_subcommand(name, summary);
    CLI::Option* image = command.add_option("IMAGE", request.image, "The map; without it, hills and caves");
    command.add_option("--size", request.size, "The size of the hills and caves")
        ->option_text(fmt::format("WxH [{}x{}]", defaultSize.first, defaultSize.second))
        ->delimiter('x')
        ->check(CLI::Range(1, limits::imageSide))
        ->excludes(image);
    addReportOptions(command, request);
    command.callback([&request, scene, defaultSize] {
        request.scene = scene;
        request.size = request.size.value_or(defaultSize);
    });
    return command;
}

void addEditOptions(CLI::App& command, EditOptions& options) {
    // Larger circles could be spread over several threads, whose time one thread's clock would miss.
    command.add_option("--radius", options.radius, "In pixels")->check(CLI::Range(1, 128));
    command.add_option("--carves", options.count, "Circles to draw")->check(CLI::Range(1, 1'000'000));
}

Result<Level> mapFor(const Request& request) {
    if (!request.image) {
        return hillsAndCaves(request.size->first, request.size->second);
    }
    const Result<OpenedLevel> opened = loadMap(*request.image);
    SCARP_TRY(opened);
    for (const Notice& notice : opened->notices) {
        fmt::print(stderr, "scarp-bench: {}: {}\n", *request.image, notice.withOption());
    }
    return opened->level;
}

/// `subject` is the start of the heading, and `json` has the same for programs.
std::string formatReport(const Request& request, const Report& report, const std::string& subject,
                         Json::Object json) {
    if (!request.json) {
        return fmt::format("{}, median of {} {}\n{}", subject, request.runs,
                           request.runs == 1 ? "run" : "runs", report.text);
    }
    json.push_back({"runs", request.runs});
    json.insert(json.end(), report.json.begin(), report.json.end());
    return formatDocument(json);
}

Result<std::string> answer(const Request& request) {
    if (request.sceneWithoutMap) {
        const Result<Report> report = request.sceneWithoutMap(request.runs);
        SCARP_TRY(report);
        return formatReport(request, *report, "levels of its own", {});
    }
    const Result<Level> map = mapFor(request);
    SCARP_TRY(map);
    const std::string name = request.image.value_or("hills and caves");
    const Result<Report> report = within(name, request.scene(*map, request.runs));
    SCARP_TRY(report);
    const Layout& layout = map->layout;
    return formatReport(request, *report, fmt::format("{}, {}x{}", name, layout.width, layout.height),
                        {{"map", name}, {"width", layout.width}, {"height", layout.height}});
}

int run(int argc, char** argv) {
    CLI::App app("Scarp's benchmarks. Each checks its answer, and fails if that is wrong.", "scarp-bench");
    app.require_subcommand(1);
    app.option_defaults()->always_capture_default();
    Request request;
    EditOptions edits;
    StepOptions steps;
    int tiles = 8;
    bool oneKind = false;

    CLI::App& carve =
        addScene(app, request, "carve", "Remove circles, beside DTerrain's method and Clipper",
                 [&](const Level& map, int runs) { return carveScene(map, runs, edits, !oneKind); });

    CLI::App& fill =
        addScene(app, request, "fill", "Add circles, beside DTerrain's method and Clipper",
                 [&](const Level& map, int runs) { return fillScene(map, runs, edits, !oneKind); });
    for (CLI::App* command : {&carve, &fill}) {
        addEditOptions(*command, edits);
        command->add_flag("--outline", oneKind, "Only the default kind of collider");
    }

    int movers = 50;
    CLI::App& stream =
        addScene(app, request, "stream", "Carve among moving bodies, with fixtures only where they can reach",
                 [&](const Level& map, int runs) { return movingBodiesScene(map, runs, edits, movers); });
    addEditOptions(stream, edits);
    stream.add_option("--bodies", movers, "Crates and balls")->check(CLI::Range(1, 1000));

    CLI::App& step = addScene(app, request, "step", "Step awake bodies on each kind of collider",
                              [&](const Level& map, int runs) { return stepScene(map, runs, steps); });
    step.add_option("--bodies", steps.bodies, "Crates and balls")->check(CLI::Range(1, 10'000));
    step.add_option("--steps", steps.steps, "Steps to time")->check(CLI::Range(1, 100'000));

    StepOptions blasts = {.steps = 600};
    CLI::App& play = addScene(app, request, "play", "Step awake bodies with a blast in every step",
                              [&](const Level& map, int runs) { return playScene(map, runs, blasts); });
    play.add_option("--bodies", blasts.bodies, "Crates and balls")->check(CLI::Range(1, 1000));
    play.add_option("--steps", blasts.steps, "Steps to time")->check(CLI::Range(1, 100'000));

    CLI::App& machines =
        addSceneWithoutMap(app, request, "joints", "Step bodies on joints with a blast in every step",
                           [&](int runs) { return machinesScene(runs, blasts); });
    machines.add_option("--bodies", blasts.bodies, "Rounded up to a multiple of 25")
        ->check(CLI::Range(1, 5000));
    machines.add_option("--steps", blasts.steps, "Steps to time")->check(CLI::Range(1, 100'000));

    int crowdSteps = 600;
    std::string crowd;
    CLI::App& crowds =
        addSceneWithoutMap(app, request, "crowds", "Step rings, a hoop, ragged debris and a large crate",
                           [&](int runs) { return crowdsScene(runs, crowdSteps, crowd); });
    crowds.add_option("--steps", crowdSteps, "Steps to time")->check(CLI::Range(1, 100'000));
    crowds.add_option("--only", crowd, "One of the scenes")
        ->check(CLI::IsMember({"rings", "hoop", "heap", "dither"}));

    int cells = 1000;
    addSceneWithoutMap(app, request, "tiles", "Open a large auto-tiled level, and paint terrain in it",
                       [&](int runs) { return tileMapsScene(runs, cells); })
        .add_option("--cells", cells, "Along a side")
        ->check(CLI::Range(16, 4096));

    int sprites = limits::objects;
    addSceneWithoutMap(app, request, "sprites", "Draw thousands of sprites",
                       [&](int runs) { return spritesScene(runs, sprites); })
        .add_option("--count", sprites, "All in view")
        ->check(CLI::Range(2, limits::objects));

    LightOptions lights;
    CLI::App& light = addSceneWithoutMap(app, request, "light", "Dig among lights, and light a whole view",
                                         [&](int runs) { return lightScene(runs, lights); });
    light.add_option("--view", lights.view, "The size of the window")
        ->option_text("WxH [1280x720]")
        ->delimiter('x')
        ->check(CLI::Range(200, 4096));
    light.add_option("--lights", lights.lights, "All in view")->check(CLI::Range(1, 10'000));
    light.add_option("--range", lights.range, "Of each, in pixels")->check(CLI::Range(1, 4096));
    light.add_option("--frames", lights.frames, "Frames to time")->check(CLI::Range(1, 100'000));

    int levels = 100;
    addSceneWithoutMap(app, request, "project", "Open a project, change its definitions, and save it",
                       [&](int runs) { return projectScene(runs, levels); })
        .add_option("--levels", levels, "Of 2048x768 pixels each")
        ->check(CLI::Range(1, 2000));

    int percent = 100;
    addSceneWithoutMap(app, request, "objects",
                       "Add, delete and check thousands of objects, and a tenth as many",
                       [&](int runs) { return objectsScene(runs, percent); })
        .add_option("--percent", percent, "Of the full numbers")
        ->check(CLI::Range(1, 100));

    int rays = 1920;
    addScene(app, request, "look", "March rays in the compute shader, and update the distance field",
             [&](const Level& map, int runs) { return lookScene(map, runs, rays); })
        .add_option("--rays", rays, "All round")
        ->check(CLI::Range(1, limits::rays));

    int stripRays = Lens().rays;
    addScene(app, request, "strip", "Trace whole frames of Flatland's strip, on the CPU and on the GPU",
             [&](const Level& map, int runs) { return stripScene(map, runs, stripRays); })
        .add_option("--rays", stripRays, "Across the strip")
        ->check(CLI::Range(1, limits::rays));

    addScene(app, request, "build", "Build a whole level with each kind of collider", buildScene);

    CLI::App& scale = addScene(
        app, request, "scale", "Make the same carves in a small level and in a large one",
        [&](const Level& map, int runs) { return scaleScene(map, runs, edits, tiles); }, {2048, 2048});
    addEditOptions(scale, edits);
    scale.add_option("--tiles", tiles, "Copies of the map along each side of the large level")
        ->check(CLI::Range(1, 32));

    EditOptions frames = {.count = 200};
    CLI::App& frame = addScene(app, request, "frame", "Draw whole editor frames with a carve in each",
                               [&](const Level& map, int runs) { return frameScene(map, runs, frames); });
    addEditOptions(frame, frames);

    int strokes = 1000;
    CLI::App& tools =
        addScene(app, request, "tools", "Use a large brush, a flood fill and a long history",
                 [&](const Level& map, int runs) { return toolsScene(map, runs, strokes); }, {4096, 2048});
    tools.add_option("--strokes", strokes, "Undo steps to keep")->check(CLI::Range(1, 100'000));

    addScene(app, request, "load", "Load a level as a game does, and build its Box2D world", loadScene,
             {4096, 2048});
    int gameBlasts = 500;
    addScene(app, request, "game", "Blast, sweep and compare a terrain as a game does",
             [&](const Level& map, int runs) { return gameScene(map, runs, gameBlasts); }, {4096, 2048})
        .add_option("--blasts", gameBlasts, "Blasts to time")
        ->check(CLI::Range(1, 100'000));
    int side = 16384;
    addScene(app, request, "vast", "Take a streamed level from generating to play, beside a small one",
             [&](const Level& map, int) { return streamedScene(map, side); }, {1024, 512})
        .add_option("--side", side, "Of the streamed level")
        ->check(CLI::Range(256, limits::levelSide));
    addScene(app, request, "growth", "Read files of a usual size, and of ten times that", growthScene);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Done : WrongUsage;
    }
    const Result<std::string> output = answer(request);
    if (!output) {
        fmt::print(stderr, "scarp-bench: {}\n", output.error().message);
        return Failed;
    }
    fmt::print("{}", *output);
    return Done;
}

} // namespace
} // namespace scarp::bench

int main(int argc, char** argv) {
    try {
        return scarp::bench::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "scarp-bench: %s\n", error.what());
        return scarp::bench::Failed;
    }
}
