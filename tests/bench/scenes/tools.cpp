#include "core/base/noise.h"
#include "core/base/text.h"
#include "core/editor/command.h"
#include "core/editor/tools/pointer.h"
#include "core/io/platform/desktop/headless.h"
#include "core/io/platform/system.h"
#include "render/gl.h"
#include "tests/bench/clock.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "ui/shell/workbench.h"

namespace scarp::bench {
namespace {

/// The CPU time of each frame, on all threads and outside the driver, while a large brush crosses the level.
Result<std::vector<double>> strokeMicros(const Level& map) {
    constexpr int frames = 120;
    const Canvas canvas(display.width, display.height);
    Workspace workspace(map);
    workspace.tools.brushSize = 256;
    workspace.tools.material = "rock";
    const Result<std::unique_ptr<Workbench>> made = Workbench::create(workspace);
    SCARP_TRY(made);
    Workbench& workbench = **made;

    std::vector<double> micros;
    for (int frame = -2; frame <= frames; ++frame) {
        const double along = std::max(frame, 0) / double{frames};
        const Point at = {map.layout.width * (0.05 + 0.9 * along),
                          map.layout.height * (0.5 + 0.3 * std::sin(9 * along))};
        workbench.post({.kind = InputEvent::Kind::Move, .at = workspace.view().camera.toScreen(at)});
        if (frame == 0 || frame == frames) {
            workbench.post({.kind = frame == 0 ? InputEvent::Kind::Press : InputEvent::Kind::Release});
        }
        const double start = processSeconds();
        workbench.update(display, 1 + frame / 60.0);
        if (frame >= 0) {
            micros.push_back((processSeconds() - start) * 1e6);
        }
        workbench.draw();
        finishDrawing();
        workspace.profiler.finishFrame();
    }
    if (workspace.document.history.position() != 1) {
        return fail("the stroke made {} undo steps", workspace.document.history.position());
    }
    return micros;
}

/// The time to fill an empty level of the map's size, colliders included.
Result<double> floodMicros(const Layout& layout) {
    Workspace workspace(newLevel(layout).value());
    advance(workspace, 0);
    workspace.tools.tool = &toolNamed("tool.fill");
    const double start = processSeconds();
    pressPointer(workspace, {0, 0}, false);
    releasePointer(workspace);
    advance(workspace, 0);
    const double micros = (processSeconds() - start) * 1e6;
    if (Ground(workspace.level()).solidPixels() != layout.bounds().area()) {
        return fail("the flood left air");
    }
    return micros;
}

/// How much the process grows while it keeps every one of so many strokes, each 32 px wide and about 200
/// long.
Result<std::int64_t> historyBytes(const Level& map, int strokes) {
    Workspace workspace(map);
    const std::int64_t before = residentBytes();
    for (int attempt = 0; std::ssize(workspace.document.history.steps()) <= strokes; ++attempt) {
        if (attempt > 100 * strokes) {
            return fail("the history does not keep {} strokes", strokes);
        }
        const Point start = {map.layout.width * hashUnit(attempt, 0, 1),
                             map.layout.height * hashUnit(attempt, 0, 2)};
        pressPointer(workspace, start, attempt % 2 == 0);
        for (int move = 1; move <= 10; ++move) {
            movePointer(workspace, start + Point{20.0 * move, 30 * smoothNoise({move / 4.0, 0}, attempt)});
        }
        releasePointer(workspace);
        workspace.profiler.current = {};
    }
    return residentBytes() - before;
}

} // namespace

Result<Report> toolsScene(const Level& map, int runs, int strokes) {
    const Result<std::int64_t> history =
        historyBytes(map, strokes); // first, while the heap has no room to spare
    SCARP_TRY(history);
    const Result<HeadlessContext> context = makeHeadlessContext(loadGl);
    SCARP_TRY(context);
    Timings stroke;
    std::vector<double> floods;
    for (int run = 0; run < runs; ++run) {
        const Result<std::vector<double>> frames = strokeMicros(map);
        SCARP_TRY(frames);
        stroke.addRun(*frames);
        const Result<double> flood = floodMicros(map.layout);
        SCARP_TRY(flood);
        floods.push_back(*flood);
    }
    return Report{
        fmt::format("A frame of a 256 px stroke: {:.2f} ms of CPU outside the driver, p99 {:.2f} ms\n"
                    "A flood fill of the whole level: {:.1f} ms of CPU\n"
                    "{} strokes of history: {:.1f} MB\n",
                    stroke.meanMicros() / 1e3, stroke.p99Micros() / 1e3, median(floods) / 1e3,
                    withCommas(strokes), static_cast<double>(*history) / 1e6),
        {{"strokeMeanMicros", rounded(stroke.meanMicros())},
         {"strokeP99Micros", rounded(stroke.p99Micros())},
         {"floodMicros", rounded(median(floods))},
         {"strokes", strokes},
         {"historyBytes", *history}}};
}

} // namespace scarp::bench
