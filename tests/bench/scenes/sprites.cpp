#include "core/base/text.h"
#include "core/editor/command.h"
#include "core/editor/overlays/object_drawer.h"
#include "core/editor/play/play_mode.h"
#include "core/editor/script.h"
#include "core/editor/tools/pointer.h"
#include "core/io/image/png.h"
#include "core/io/platform/desktop/headless.h"
#include "render/gl.h"
#include "tests/bench/clock.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/art.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"

namespace scarp::bench {
namespace {

constexpr int spriteTypes = 16;

/// Instances of all types in turn, each type with an image of four frames, on a layer with parallax and in
/// front. A quarter are turned, and half have bodies.
Result<Level> levelOfSprites(int count) {
    const test::Scratch folder;
    std::string script = R"({"do": "layer.add", "id": "far", "solid": false, "parallax": [0.8, 0.8], "to": 0}
{"do": "fill", "layer": "terrain", "material": "dirt", "shape": {"rect": [0, 1900, 4096, 148]}}
)";
    for (int i = 0; i < spriteTypes; ++i) {
        const Path image = folder.write(fmt::format("{}.png", i), encodePng(test::paintedDisc(64, 16 + i)));
        script += fmt::format(
            R"({{"do": "type.add", "id": "t{}_", "kind": "{}", "sprite": {{"image": {}, "frames": 4}}, "properties": {{"hp": 3}}}})"
            "\n",
            i, i % 2 == 0 ? "decoration" : "zone", formatLine(image.string()));
    }
    test::Dice dice(1);
    for (int i = 0; i < count; ++i) {
        const int x = dice.integer(32, 4064);
        const int y = dice.integer(32, 1800);
        script += fmt::format(
            R"({{"do": "object.add", "type": "t{}_", "at": [{}, {}], "angle": {}, "layer": "{}"}})"
            "\n",
            i % spriteTypes, x, y, dice.chance(0.25) ? 30 : 0, i % 2 == 0 ? "far" : "");
    }
    Workspace workspace(newLevel({4096, 2048}).value());
    return runScript(workspace, script).map([&] { return workspace.level(); });
}

struct SpriteFrames {
    const char* key;
    const char* name;
    std::function<void(Workspace& workspace, int frame)> act;
    Timings cpu = {};
    Timings driver = {};
};

Result<> timeSpriteFrames(const Level& level, SpriteFrames& frames) {
    const Canvas canvas(display.width, display.height);
    Workspace workspace(level);
    workspace.tools.tool = &toolNamed("tool.arrange");
    const Result<std::unique_ptr<Workbench>> workbench = Workbench::create(workspace);
    SCARP_TRY(workbench);

    constexpr int warmUp = 8; // shaders, fonts, textures and the first build
    std::vector<double> cpu;
    std::vector<double> driver;
    for (int frame = -warmUp; frame < 30; ++frame) {
        const double start = threadSeconds();
        if (frame >= -warmUp / 2) {
            frames.act(workspace, frame + warmUp / 2);
        }
        (*workbench)->update(display, 1 + frame / 60.0);
        const double updated = threadSeconds();
        (*workbench)->draw();
        if (frame >= 0) {
            cpu.push_back((updated - start) * 1e6);
            driver.push_back((threadSeconds() - updated) * 1e6);
        }
        finishDrawing();
        workspace.profiler.finishFrame();
    }
    frames.cpu.addRun(cpu);
    frames.driver.addRun(driver);

    DrawList drawList;
    ObjectDrawer().draw(level, {workspace.document.view.camera}, drawList);
    if (drawList.quads.size() != level.objects.size()) {
        return fail("{}: only {} of the sprites were in view", frames.name, drawList.quads.size());
    }
    return {};
}

void panAmongSprites(Workspace& workspace, int frame) {
    workspace.view().fitted = false;
    workspace.view().camera.corner.x += frame % 2 == 0 ? 8 : -8;
    movePointer(workspace, {100.0 * frame, 900});
}

void dragSprite(Workspace& workspace, int frame) {
    const Point at = workspace.level().objects[workspace.level().objects.size() - 1].center();
    if (frame == 0) {
        pressPointer(workspace, at, false);
    }
    movePointer(workspace, at + Point{-20.0 * frame, 0});
    SCARP_CHECK(frame < 2 || workspace.shownLevel() != workspace.level());
}

void playAmongSprites(Workspace& workspace, int frame) {
    if (frame == 0) {
        startPlay(workspace, std::vector<TimedCall>());
    }
}

} // namespace

Result<Report> spritesScene(int runs, int count) {
    const Result<Level> level = levelOfSprites(count);
    SCARP_TRY(level);
    const Result<HeadlessContext> context = makeHeadlessContext(loadGl);
    SCARP_TRY(context);

    std::vector<std::vector<std::string>> table = {
        {"frames", "CPU outside the driver, ms", "p99", "CPU in OpenGL calls, ms"}};
    Json::Object json = {{"renderer", rendererName()}, {"sprites", count}};
    for (SpriteFrames frames : {SpriteFrames{"still", "animating", [](Workspace&, int) {}},
                                SpriteFrames{"pan", "panning and pointing", panAmongSprites},
                                SpriteFrames{"drag", "dragging one", dragSprite},
                                SpriteFrames{"play", "playing", playAmongSprites}}) {
        for (int i = 0; i < runs; ++i) {
            SCARP_TRY(timeSpriteFrames(*level, frames));
        }
        table.push_back({frames.name, fixed(frames.cpu.meanMicros() / 1e3, 2),
                         fixed(frames.cpu.p99Micros() / 1e3, 2), fixed(frames.driver.meanMicros() / 1e3, 2)});
        json.push_back({frames.key, Json::Object{{"meanMicros", rounded(frames.cpu.meanMicros())},
                                                 {"p99Micros", rounded(frames.cpu.p99Micros())},
                                                 {"driverMicros", rounded(frames.driver.meanMicros())}}});
    }
    return Report{
        fmt::format(
            "Whole editor frames at {}x{}, with {} animated sprites of {} types in view\nRenderer: {}\n\n{}",
            display.width, display.height, withCommas(count), spriteTypes, rendererName(),
            formatTable(table)),
        json};
}

} // namespace scarp::bench
