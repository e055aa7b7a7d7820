#include "core/base/text.h"
#include "core/editor/command.h"

#include "core/io/platform/desktop/headless.h"
#include "core/shading/shade.h"
#include "render/gl.h"
#include "tests/bench/clock.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "ui/shell/workbench.h"

namespace scarp::bench {
namespace {

struct Samples {
    Timings cpu;
    Timings driver;
    Timings gpu;
    Timings whole;
    std::int64_t uploaded = 0; ///< bytes
    std::int64_t changed = 0; ///< bytes of the rectangle round each carve's changes, at the pages' resolution
};

std::int64_t changedBytes(const Level& before, const Level& after, double zoom) {
    PixelRect changed;
    const std::vector<PixelRect> parts = changedAreas(before, after).value();
    for (const PixelRect part : parts) {
        changed = enclosing(changed, part);
    }
    return Sampling::forZoom(zoom).texelsOver(changed).area() * std::int64_t{sizeof(Color)};
}

/// The viewport, once the flashes have faded.
Image settledPicture(Workbench& workbench, Workspace& workspace, const Canvas& canvas, double now) {
    for (int frame = 0; frame < 3; ++frame) {
        workbench.update(display, now + 10 + frame);
        workbench.draw();
        workspace.profiler.finishFrame();
    }
    const Image screen = canvas.read();
    const ScreenRect viewport = workspace.view().camera.viewport;
    Image picture(viewport.width(), viewport.height());
    forEachIn(picture.bounds(), [&](Pixel at) {
        picture.at(at) = screen.at(at + Pixel{viewport.left, viewport.top});
    });
    return picture;
}

Result<Image> addFrameRun(const Level& map, std::span<const Circle> carves, Level& result, Samples& samples) {
    const Canvas canvas(display.width, display.height);
    Workspace workspace(map);
    const Result<std::unique_ptr<Workbench>> made = Workbench::create(workspace);
    SCARP_TRY(made);
    Workbench& workbench = **made;
    settledPicture(workbench, workspace, canvas, 0); // shaders, fonts and the first build

    double now = 20;
    std::array<std::vector<double>, 4> micros;
    for (const Circle& circle : carves) {
        const Level before = workspace.level();
        const Call call = {"erase",
                           {{"shape", Json::Object{{"circle", Json::Array{circle.center.x, circle.center.y,
                                                                          circle.radius}}}}}};
        const double wallStart = steadySeconds();
        const double start = threadSeconds();
        SCARP_TRY(run(workspace, call));
        workbench.update(display, now += 1.0 / 60);
        const double updated = threadSeconds();
        workbench.draw();
        const double submitted = threadSeconds();
        const double wallSubmitted = steadySeconds();
        finishDrawing();
        const double wallDrawn = steadySeconds();
        const double drawn = threadSeconds();
        workspace.profiler.finishFrame();

        micros[0].push_back((updated - start + threadSeconds() - drawn) * 1e6);
        micros[1].push_back((submitted - updated) * 1e6);
        micros[2].push_back((wallDrawn - wallSubmitted) * 1e6);
        micros[3].push_back((steadySeconds() - wallStart) * 1e6);
        samples.uploaded += workspace.profiler.frames.back().work.bytesUploaded;
        samples.changed += changedBytes(before, workspace.level(), workspace.view().camera.zoom);
    }
    if (!carves.empty()) {
        samples.cpu.addRun(micros[0]);
        samples.driver.addRun(micros[1]);
        samples.gpu.addRun(micros[2]);
        samples.whole.addRun(micros[3]);
    }
    result = workspace.level();
    return settledPicture(workbench, workspace, canvas, now);
}

} // namespace

Result<Report> frameScene(const Level& map, int runs, const EditOptions& options) {
    const Result<Edits> edits = seededCarves(map, options);
    SCARP_TRY(edits);
    const Result<HeadlessContext> context = makeHeadlessContext(loadGl);
    SCARP_TRY(context);

    Samples samples;
    Level carved;
    Result<Image> picture;
    for (int run = 0; run < runs; ++run) {
        picture = addFrameRun(map, edits->circles, carved, samples);
        SCARP_TRY(picture);
    }
    if (const Result<Image> fresh = addFrameRun(Level(carved), {}, carved, samples);
        !fresh || *fresh != *picture) {
        return fail("after the carves, the viewport differs from that of a new editor on the same level");
    }

    std::vector<std::vector<std::string>> table = {{"part of the frame", "mean µs", "p99 µs"}};
    Json::Object json = {{"renderer", rendererName()}, {"frames", edits->circles.size()}};
    const auto add = [&](const char* key, const char* name, const Timings& timings) {
        table.push_back({name, fixed(timings.meanMicros(), 0), fixed(timings.p99Micros(), 0)});
        json.push_back({key, Json::Object{{"meanMicros", rounded(timings.meanMicros())},
                                          {"p99Micros", rounded(timings.p99Micros())}}});
    };
    add("cpu", "CPU outside the driver", samples.cpu);
    add("driver", "CPU in OpenGL calls", samples.driver);
    add("gpu", "waiting for the GPU", samples.gpu);
    add("whole", "all, by the wall clock", samples.whole);
    const double ratio = static_cast<double>(samples.uploaded) / static_cast<double>(samples.changed);
    json.push_back({"uploadRatio", rounded(ratio)});
    return Report{
        fmt::format(
            "{} frames at {}x{} with a carve of radius {} in each, colliders shown\nRenderer: {}\n\n{}\n"
            "That is {:.0f} frames a second. Uploads are {:.2f} times the changed rectangles.\n",
            withCommas(std::ssize(edits->circles)), display.width, display.height, options.radius,
            rendererName(), formatTable(table), 1e6 / samples.whole.meanMicros(), ratio),
        json};
}

} // namespace scarp::bench
