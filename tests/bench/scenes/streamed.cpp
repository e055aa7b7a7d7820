#include "core/editor/command.h"
#include "core/editor/play/play_session.h"
#include "core/formats/export.h"
#include "core/formats/open.h"
#include "core/generate/generate.h"
#include "core/io/json/json_fields.h"
#include "core/io/platform/desktop/headless.h"
#include "render/gl.h"
#include "tests/bench/bodies.h"
#include "tests/bench/cost.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"
#include "ui/shell/workbench.h"

#include <box2d/box2d.h>
#include <scarp/box2d.h>

#include <thread>

namespace scarp::bench {
namespace {

/// Jumps about at full zoom, digs, and builds what is in view.
Result<> editAllOver(Workspace& workspace) {
    test::Dice dice(1);
    workspace.view().fitted = false;
    workspace.view().camera.viewport = {0, 0, display.width, display.height};
    const std::int64_t before = Ground(workspace.level()).solidPixels();
    for (int dab = 0; dab < 1000; ++dab) {
        if (dab % 10 == 0) {
            workspace.view().camera.centerOn(dice.point(workspace.level().layout.bounds()));
        }
        const Point at = dice.point(workspace.view().camera.visible());
        const Call call = {"blast", {{"at", toJson(at)}, {"radius", 32}}};
        SCARP_TRY(run(workspace, call));
        advance(workspace, 1.0 / 60);
        workspace.profiler.finishFrame();
    }
    return workspace.terrain().colliders().ground().solidPixels() < before ? Result<>()
                                                                           : fail("the edits took no ground");
}

/// Ten seconds of 100 balls that are thrown in all over the level.
Result<> playAllOver(const Level& level) {
    test::Dice dice(2);
    Playground playground(level);
    for (int count = 0; count < 100; ++count) {
        Object ball;
        ball.shape = Circle{dice.point(level.layout.bounds()), 8};
        ball.velocity = rotated({2000, 0}, dice.real(0, 360));
        playground.addToy(ball);
    }
    int landings = 0;
    playground.world().events().subscribe(
        [&](const CollisionEvent& event) { landings += event.type == EventType::Enter ? 1 : 0; });
    for (int step = 0; step < 600; ++step) {
        playground.step();
    }
    return landings > 0 ? Result<>() : fail("no ball met any ground");
}

/// A game that generates the caves, and streams ten seconds of the same with a blast in every step. It fails
/// if a ball is ever in the ground.
Result<> playAsAGame(int side) {
    Terrain terrain = Terrain::generate("caves", side, side, defaultSeed).value();
    const Scale scale = {terrain.pixelsPerMeter()};
    b2World world({0, static_cast<float>(terrain.gravity().y)});
    Box2DLevel level(world, terrain, Streaming());
    level.enableDebris();
    test::Dice dice(2);
    std::vector<Pixel> places;
    while (places.size() < 100) {
        const Point at = dice.point({0, 0, side, side});
        if (!terrain.overlap(Stencil::circle({at.x, at.y}, 2 * bodyRadius))) {
            places.push_back(toPixel(at));
        }
    }
    const std::vector<b2Body*> bodies = addBodies(world, scale, places);
    for (b2Body* body : bodies) {
        body->SetLinearVelocity(scale.toMeters(rotated({2000, 0}, dice.real(0, 360))));
    }
    for (std::size_t step = 0; step < 600; ++step) {
        level.step();
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            const Point at = scale.toPixels(bodies[i]->GetPosition());
            if (terrain.at({at.x, at.y})) {
                return fail("a body got into the ground at ({:.0f}, {:.0f})", at.x, at.y);
            }
            if (i == step % bodies.size()) {
                level.blast({at.x, at.y + 16}, 32);
            }
        }
    }
    return {};
}

/// With the colliders, the quadtree and the chunks switched on.
Result<double> fittedFrameMillis(const Level& level) {
    const Canvas canvas(display.width, display.height);
    Workspace workspace(level);
    workspace.view().overlays.quadtree = workspace.view().overlays.chunks = true;
    const Result<std::unique_ptr<Workbench>> workbench = Workbench::create(workspace);
    SCARP_TRY(workbench);
    std::vector<double> millis;
    for (double now = 0; millis.size() < 60;) {
        const double start = steadySeconds();
        (*workbench)->update(display, now += 1);
        (*workbench)->draw();
        finishDrawing();
        workspace.profiler.finishFrame();
        if ((*workbench)->nextFrame()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50)); // colliders are still being counted
        } else {
            millis.push_back((steadySeconds() - start) * 1e3);
        }
    }
    return median(millis);
}

} // namespace

Result<Report> streamedScene(const Level& map, int side) {
    const test::Scratch folder;
    std::vector<std::vector<std::string>> table = {{"", "seconds", "peak MB"}};
    Json::Object json;
    Result<> result;
    const auto measure = [&](const char* name, const std::function<Result<>()>& job) {
        const Cost cost = costOf([&] { result = result.and_then(job); });
        table.push_back({name, fixed(cost.seconds, 2), fixed(cost.peakMegabytes, 0)});
        json.push_back({name, Json::Object{{"seconds", rounded(cost.seconds)},
                                           {"peakMegabytes", rounded(cost.peakMegabytes)}}});
    };
    measure("game", [&] { return playAsAGame(side); });
    const Path file = folder / "vast.scarp";
    measure("generate", [&] {
        return generateLevel(Generator::Caves, {side, side}, defaultSeed).and_then([&](const Level& level) {
            return saveLevel(level, file);
        });
    });
    measure("load in a game", [&]() -> Result<> {
        std::string error;
        return Terrain::load(file.string(), &error) ? Result<>() : fail("{}", error);
    });
    Level level;
    measure("open",
            [&] { return openLevel(file).map([&](const OpenedLevel& opened) { level = opened.level; }); });
    measure("export", [&] { return makeExport(level, folder / "vast.json").and_then(writeFiles); });
    measure("edit", [&] {
        Workspace workspace(level);
        return editAllOver(workspace);
    });
    measure("play", [&] { return playAllOver(level); });
    SCARP_TRY(result);

    const Result<HeadlessContext> context = makeHeadlessContext(loadGl);
    SCARP_TRY(context);
    const Result<double> small = fittedFrameMillis(map);
    Result<double> streamed;
    measure("window", [&] { return (streamed = fittedFrameMillis(level)).map([](double) {}); });
    SCARP_TRY(small);
    SCARP_TRY(streamed);
    json.push_back({"frameRatio", rounded(*streamed / *small)});
    return Report{fmt::format("Caves of {0}x{0}, in one run; their file has {1} MB\n\n{2}\nZoomed out, a "
                              "frame takes {3:.1f} ms, which is {4:.2f} times the small level's\n",
                              side, file_size(file) / 1'000'000, formatTable(table), *streamed,
                              *streamed / *small),
                  json};
}

} // namespace scarp::bench
