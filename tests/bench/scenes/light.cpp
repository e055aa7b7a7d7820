#include "core/base/text.h"
#include "core/editor/command.h"
#include "core/io/json/json_fields.h"
#include "core/io/platform/desktop/headless.h"
#include "core/sdf/light/light_march.h"
#include "render/light_map.h"
#include "tests/bench/maps.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/dice.h"

#include <glad/gl.h>

namespace scarp::bench {
namespace {

constexpr int lightsOutOfView = 4000;

Point seededPlace(const Ground& ground, PixelRect area, bool solid, test::Dice& dice) {
    Pixel at;
    for (int tries = 0; tries < 1000; ++tries) {
        at = {dice.integer(area.left, area.right - 1), dice.integer(area.top, area.bottom - 1)};
        if (ground.surfaceAt(at).has_value() == solid) {
            break;
        }
    }
    return toPoint(at) + Point{0.5, 0.5};
}

/// In the air, where each has something to light. A quarter are spots.
Level withLights(Level level, PixelRect area, int count, double range) {
    const Ground ground(level);
    test::Dice dice(1);
    level.settings.lighting.ambient = rgb(0x000000);
    for (int i = 0; i < count; ++i) {
        Object object = newObject(ObjectKind::Light);
        object.id = fmt::format("light{}", level.objects.size());
        object.shape = movedBy(object.shape, seededPlace(ground, area, false, dice));
        object.angle = dice.integer(0, 359);
        object.light = {
            .strength = std::min(0.8, 12.0 / count), .range = range, .cone = i % 4 == 3 ? 90.0 : 360.0};
        level.objects.set(level.objects.size(), std::move(object));
    }
    return level;
}

struct LightRow {
    const char* key;
    std::string name;
    Timings timings = {};
    double tiles = 0; ///< lit in a frame, on average
};

using EditOfFrame = std::function<std::optional<Call>(int frame)>;

/// Whole frames of the editor by the wall clock, with the panels hidden so that the level fills the window.
Result<> addLitFrames(const Level& level, const LightOptions& options, const EditOfFrame& editOf,
                      LightRow& row) {
    const Display window = {options.view.first, options.view.second, 1};
    const Canvas canvas(window.width, window.height);
    Workspace workspace(level);
    workspace.preferences.panelsHidden = true;
    workspace.view().overlays.colliders = false;
    const Result<std::unique_ptr<Workbench>> workbench = Workbench::create(workspace);
    SCARP_TRY(workbench);
    double now = 0;
    const auto drawFrame = [&] {
        (*workbench)->update(window, now += 1.0 / 60);
        (*workbench)->draw();
        finishDrawing();
        workspace.profiler.finishFrame();
    };
    drawFrame();
    SCARP_TRY(
        run(workspace,
            {"view.center", {{"at", toJson(Point{window.width / 2.0, window.height / 2.0})}, {"zoom", 1}}}));
    for (int settling = 0; settling < 3; ++settling) {
        drawFrame();
    }
    std::vector<double> micros;
    row.tiles = 0;
    for (int frame = 0; frame < options.frames; ++frame) {
        const double start = steadySeconds();
        if (const std::optional<Call> call = editOf(frame)) {
            SCARP_TRY(run(workspace, *call));
        }
        drawFrame();
        micros.push_back((steadySeconds() - start) * 1e6);
        row.tiles += static_cast<double>(workspace.profiler.frames.back().work.tilesLit) / options.frames;
    }
    row.timings.addRun(micros);
    return {};
}

Result<> checkAgainstCpu(const LightMap& map, const Scene& scene, PixelRect view) {
    constexpr float brightest = 3; // that the texture holds
    std::vector<LightColor> texels(static_cast<std::size_t>(view.area()));
    glGetTextureSubImage(map.texture().name(), 0, 0, 0, 0, view.width(), view.height(), 1, GL_RGB, GL_FLOAT,
                         static_cast<GLsizei>(texels.size() * sizeof(LightColor)), texels.data());
    LightField field;
    field.sync(scene.level, scene.shapes);
    const Image wanted = bakeLight(field, view);
    std::int64_t wrong = 0;
    for (std::size_t i = 0; i < texels.size(); ++i) {
        wrong += std::abs(litBy(rgb(0xffffff), texels[i] * brightest).g - wanted.pixels[i].g) > 4 ? 1 : 0;
    }
    if (wrong > view.area() / 200) {
        return fail("the light of {} of {} pixels differs from the CPU's", wrong, view.area());
    }
    return {};
}

/// All the light of a view again and again, with the distance field at hand.
Result<> addWholeViews(const Level& level, const LightOptions& options, int runs, LightRow& wall,
                       LightRow& gpu) {
    const auto [width, height] = options.view;
    const Camera camera = {{0, 0, width, height}, {}, 1};
    Scene scene;
    scene.sync(level);
    Result<LightMap> map = LightMap::create();
    SCARP_TRY(map);
    const LightPlan first = map->plan(scene, camera);
    map->compute(first);
    wall.tiles = gpu.tiles = static_cast<double>(first.jobs.size());
    GLuint query = 0;
    glGenQueries(1, &query);
    const GlObject owner(query, [](GLuint name) { glDeleteQueries(1, &name); });
    for (int run = 0; run < runs; ++run) {
        std::vector<double> wallMicros;
        std::vector<double> gpuMicros;
        for (int frame = 0; frame < std::max(options.frames / 10, 1); ++frame) {
            map->forget();
            finishDrawing();
            const double start = steadySeconds();
            const LightPlan plan = map->plan(scene, camera);
            glBeginQuery(GL_TIME_ELAPSED, query);
            map->compute(plan);
            glEndQuery(GL_TIME_ELAPSED);
            finishDrawing();
            wallMicros.push_back((steadySeconds() - start) * 1e6);
            GLuint64 nanos = 0;
            glGetQueryObjectui64v(query, GL_QUERY_RESULT, &nanos);
            gpuMicros.push_back(static_cast<double>(nanos) / 1e3);
        }
        wall.timings.addRun(wallMicros);
        gpu.timings.addRun(gpuMicros);
    }
    return checkAgainstCpu(*map, scene, {0, 0, width, height});
}

Report reportOfLight(const std::vector<LightRow>& rows, const LightOptions& options) {
    std::vector<std::vector<std::string>> table = {{"", "mean ms", "p99 ms", "tiles lit"}};
    Json::Object json = {{"renderer", rendererName()}, {"lights", options.lights}};
    for (const auto& [key, name, timings, tiles] : rows) {
        table.push_back(
            {name, fixed(timings.meanMicros() / 1e3, 2), fixed(timings.p99Micros() / 1e3, 2), fixed(tiles)});
        json.push_back({key, Json::Object{{"meanMicros", rounded(timings.meanMicros())},
                                          {"p99Micros", rounded(timings.p99Micros())},
                                          {"tilesLit", rounded(tiles)}}});
    }
    return {fmt::format("{} lights with a range of {} px, in a view of {}x{}\nRenderer: {}\n\n{}",
                        options.lights, options.range, options.view.first, options.view.second,
                        rendererName(), formatTable(table)),
            json};
}

} // namespace

Result<Report> lightScene(int runs, const LightOptions& options) {
    const PixelRect view = {0, 0, options.view.first, options.view.second};
    const int beyond = view.right + options.range + 2 * LightField::side;
    const Result<Level> plain = hillsAndCaves(beyond + view.right, view.bottom);
    SCARP_TRY(plain);
    const Result<HeadlessContext> context = makeHeadlessContext(loadGl);
    SCARP_TRY(context);
    const Level lit = withLights(*plain, view, options.lights, options.range);
    const Level crowded = withLights(lit, view.moved({beyond, 0}), lightsOutOfView, options.range);
    Level sunny = lit;
    sunny.settings.lighting.sun = 1;

    const Ground ground(*plain);
    const EditOfFrame rest = [](int) { return std::nullopt; };
    const EditOfFrame dig = [&](int frame) {
        test::Dice dice(frame);
        const Point at = seededPlace(ground, view, true, dice);
        return Call("erase", {{"shape", Json::Object{{"circle", Json::Array{at.x, at.y, 16}}}}});
    };
    const EditOfFrame move = [](int frame) {
        return Call("object.move",
                    {{"object", "light0"}, {"by", toJson(Point{frame % 2 == 0 ? 2.0 : -2.0, 0})}});
    };
    std::vector<LightRow> rows = {{"unlit", "frame: digging, in a level with no light"},
                                  {"rest", "frame: nothing changes"},
                                  {"dig", "frame: digging"},
                                  {"crowded", fmt::format("frame: digging, with {} more lights out of view",
                                                          withCommas(lightsOutOfView))},
                                  {"sun", "frame: digging, with a sun too"},
                                  {"move", "frame: moving a light"},
                                  {"whole", "all the light of the view, by the wall clock"},
                                  {"wholeOnGpu", "all the light of the view, by the GPU's timer"}};
    const std::array<std::pair<const Level*, const EditOfFrame*>, 6> frames = {
        {{&*plain, &dig}, {&lit, &rest}, {&lit, &dig}, {&crowded, &dig}, {&sunny, &dig}, {&lit, &move}}};
    for (int run = 0; run < runs; ++run) {
        for (std::size_t i = 0; i < frames.size(); ++i) {
            SCARP_TRY(addLitFrames(*frames[i].first, options, *frames[i].second, rows[i]));
        }
    }
    SCARP_TRY(addWholeViews(lit, options, runs, rows[6], rows[7]));
    if (rows[0].tiles != 0 || rows[1].tiles != 0) {
        return fail("light was computed for a level that has none, or for a view that had not changed");
    }
    if (rows[3].tiles != rows[2].tiles) {
        return fail("lights that are out of view have changed how many tiles are lit");
    }
    if (rendererName().starts_with("llvmpipe")) { // whose timer leaves compute shaders out
        rows.pop_back();
    }
    return reportOfLight(rows, options);
}

} // namespace scarp::bench
