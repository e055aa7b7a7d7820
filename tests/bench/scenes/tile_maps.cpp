#include "tests/support/tile_maps.h"
#include "core/base/noise.h"
#include "core/editor/command.h"
#include "core/editor/script.h"
#include "core/editor/tools/pointer.h"
#include "core/formats/open.h"
#include "core/io/platform/desktop/headless.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/tile_map/map_edit.h"
#include "render/gl.h"
#include "tests/bench/clock.h"
#include "tests/bench/cost.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/paths.h"

namespace scarp::bench {
namespace {

/// Three layers of caves, each painted with its own terrain under 50 rules. The front one is solid.
Result<Level> tiledCaves(int side) {
    Workspace workspace(test::caveLevel({16 * side, 16 * side, 64}));
    SCARP_TRY(runScript(
        workspace,
        R"({"do": "autotile.set", "autotile": "earth", "layout": "blob47", "variants": [47, 48], "rules": [)"
        R"({"pattern": ["???", "?.?", "?#?"], "tiles": [49, 50], "chance": 0.4, "mirrorX": true}, )"
        R"({"pattern": ["??#??", "?????", "#?#?#", "?????", "??#??"], "tiles": [51], "noise": 6, "stop": false}, )"
        R"({"pattern": ["???????", "???????", "???????", "???#???", "???.???", "???.???", "???.???"], "tiles": [52], "stamp": [1, 2], "modulo": [3, 1], "stop": false}]}
{"do": "layer.add", "id": "middle", "kind": "tiles", "solid": false, "to": 0}
{"do": "layer.add", "id": "back", "kind": "tiles", "solid": false, "to": 0})"));
    Level level = workspace.level();
    for (std::uint32_t layer = 0; layer < level.layers.size(); ++layer) {
        const Mask caves = cellsWhere({}, cellsIn({0, 0, side, side}), [&](TileCoord at, const MapCell&) {
            const Point place = toPoint({at.x, at.y});
            return smoothNoise(place / 14, layer) + 0.4 * smoothNoise(place / 4, layer + 9) > 0;
        });
        SCARP_TRY(makeTileMap(level, level.layers[layer]));
        layTerrain(level, layer, caves, "earth", {});
    }
    return level;
}

struct StrokeTimes {
    Timings edit;  ///< the cells, the rules and the ground
    Timings frame; ///< all of a frame's CPU work
};

/// A brush of three cells crosses the view, at actual size.
Result<> timeTerrainStroke(const Level& level, StrokeTimes& times) {
    constexpr int frames = 120;
    const Canvas canvas(display.width, display.height);
    Workspace workspace(level);
    workspace.tools.pen.kind = TilePen::Kind::Terrain;
    workspace.tools.pen.autoTile = "earth";
    workspace.tools.tileBrush = 3;
    const Result<std::unique_ptr<Workbench>> made = Workbench::create(workspace);
    SCARP_TRY(made);
    Workbench& workbench = **made;
    double now = 1;
    workbench.update(display, now);
    SCARP_TRY(run(workspace, {"view.actual"}));
    for (int i = 0; i < 8; ++i) {
        workbench.update(display, now += 1.0 / 60);
        workbench.draw();
    }

    std::vector<double> edits;
    std::vector<double> wholes;
    const PixelRect view = intersection(workspace.view().camera.visible(), level.layout.bounds());
    for (int frame = 0; frame <= frames; ++frame) {
        const double along = frame / double{frames};
        const Point at = {view.left + view.width() * along,
                          view.top + view.height() * (0.5 + 0.4 * std::sin(14 * along))};
        const double start = threadSeconds();
        if (frame == 0) {
            pressPointer(workspace, at, false);
        }
        movePointer(workspace, at);
        refreshDraft(workspace);
        edits.push_back((threadSeconds() - start) * 1e6);
        workbench.update(display, now += 1.0 / 60);
        wholes.push_back((threadSeconds() - start) * 1e6);
        workbench.draw();
        finishDrawing();
        workspace.profiler.finishFrame();
    }
    releasePointer(workspace);
    if (workspace.history().position() != 1) {
        return fail("the stroke made {} undo steps", workspace.history().position());
    }
    if (const std::string wrong =
            test::mapDifference(workspace.level(), test::tiledFromScratch(workspace.level()));
        !wrong.empty()) {
        return fail("the stroke left other tiles than the rules give: {}", wrong);
    }
    times.edit.addRun(edits);
    times.frame.addRun(wholes);
    return {};
}

} // namespace

Result<Report> tileMapsScene(int runs, int side) {
    const test::Scratch folder;
    const Path file = folder / "caves.scarp";
    SCARP_TRY(tiledCaves(side).and_then([&](const Level& level) { return saveLevel(level, file); }));

    Result<OpenedLevel> opened;
    std::vector<double> seconds;
    double megabytes = 0;
    for (int i = 0; i < runs; ++i) {
        opened = OpenedLevel();
        const Cost cost = costOf([&] { opened = openLevel(file); });
        SCARP_TRY(opened);
        seconds.push_back(cost.seconds);
        megabytes = std::max(megabytes, cost.peakMegabytes);
    }
    const Result<HeadlessContext> context = makeHeadlessContext(loadGl);
    SCARP_TRY(context);
    StrokeTimes stroke;
    for (int i = 0; i < runs; ++i) {
        SCARP_TRY(timeTerrainStroke(opened->level, stroke));
    }
    const std::size_t rules = autoTilesOf(opened->level)[0].rules.size();
    return Report{
        fmt::format("{0}x{0} cells of 16 px in three layers, under {1} rules; their file has {2:.1f} MB\n"
                    "Opening: {3:.2f} s, with a peak of {4:.0f} MB for the whole process\n"
                    "A frame of a stroke: {5:.2f} ms of CPU outside the driver, p99 {6:.2f} ms; of that, the "
                    "edit {7:.2f} ms\n",
                    side, rules, static_cast<double>(file_size(file)) / 1e6, median(seconds), megabytes,
                    stroke.frame.meanMicros() / 1e3, stroke.frame.p99Micros() / 1e3,
                    stroke.edit.meanMicros() / 1e3),
        {{"openSeconds", rounded(median(seconds))},
         {"peakMegabytes", rounded(megabytes)},
         {"rules", rules},
         {"frameMeanMicros", rounded(stroke.frame.meanMicros())},
         {"frameP99Micros", rounded(stroke.frame.p99Micros())},
         {"editMeanMicros", rounded(stroke.edit.meanMicros())}}};
}

} // namespace scarp::bench
