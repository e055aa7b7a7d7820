#include "app/cli/subcommands.h"
#include "core/io/image/png.h"
#include "core/io/json/json_fields.h"
#include "core/io/platform/desktop/headless.h"
#include "core/sdf/flatland/lit_sights.h"
#include "core/sdf/flatland/sight.h"
#include "render/gl.h"
#include "render/raymarcher.h"

namespace scarp {
namespace {

Result<> marchOnGpu(Scene& scene, Fan& fan) {
    const Result<HeadlessContext> context = makeHeadlessContext(loadGl);
    SCARP_TRY(context);
    Result<Raymarcher> marcher = Raymarcher::create();
    SCARP_TRY(marcher);
    return marcher->march(scene, fan);
}

/// The options, and for the rest the level's first camera.
Result<Viewpoint> viewpointFor(const LookArguments& arguments, const Level& level) {
    const auto camera = std::find_if(level.objects.begin(), level.objects.end(),
                                     [](const Object& each) { return each.kind == ObjectKind::Camera; });
    if (camera == level.objects.end() && !arguments.at) {
        return fail("{}: the level has no camera, so --at has to say where to look from",
                    arguments.source.path.string());
    }
    Viewpoint view = camera != level.objects.end() ? viewpointOf(*camera) : Viewpoint();
    view.at = arguments.at.value_or(view.at);
    view.heading = arguments.angle.value_or(view.heading);
    view.lens.fieldOfView = arguments.fieldOfView.value_or(view.lens.fieldOfView);
    view.lens.rays = arguments.rays.value_or(view.lens.rays);
    return view;
}

std::string sightsAsJson(const Viewpoint& view, std::span<const Sight> sights, bool onGpu) {
    Json::Array rays;
    for (int i = 0; i < view.lens.rays; ++i) {
        const Sight& sight = sights[i];
        rays.emplace_back(Json::Line{formatLine(Json::Object{
            {"angle", view.angleOf(i)},
            {"distance", sight.distance ? Json(std::round(*sight.distance * 1e3) / 1e3) : Json()},
            {"hit", sight.distance ? Json(sight.hit) : Json()},
            {"steps", sight.steps},
            {"color", toJson(sight.color)},
            {"fogged", toJson(fogged(sight, view.lens))}})});
    }
    return formatDocument(Json::Object{{"device", onGpu ? "gpu" : "cpu"}, {"rays", std::move(rays)}});
}

/// A line for each run of rays that hit the same thing.
std::string sightsAsText(const Viewpoint& view, std::span<const Sight> sights) {
    std::string text;
    for (int first = 0, last = 0; first < view.lens.rays; first = ++last) {
        double nearest = sights[first].distance.value_or(0);
        for (; last + 1 < view.lens.rays && sights[last + 1].hit == sights[first].hit; ++last) {
            nearest = std::min(nearest, sights[last + 1].distance.value_or(0));
        }
        text += fmt::format("{:8.2f}° to {:8.2f}°  {}\n", view.angleOf(first), view.angleOf(last),
                            sights[first].distance
                                ? fmt::format("{}, from {:.1f} px", formatLine(sights[first].hit), nearest)
                                : "nothing");
    }
    return text;
}

} // namespace

Result<> run(const LookArguments& arguments) {
    const Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    if (arguments.output) {
        SCARP_TRY(checkOutput(*arguments.output, ".png", arguments.source, *opened));
    }
    const Result<Viewpoint> view = viewpointFor(arguments, opened->level);
    SCARP_TRY(view);
    Scene scene;
    scene.sync(opened->level);
    Fan fan = aim(scene, *view);

    bool onGpu = arguments.device != "cpu";
    if (const Result<> marched = onGpu ? marchOnGpu(scene, fan) : Result<>(); !marched) {
        if (arguments.device == "gpu") {
            return fail("{}; --device cpu gives the same answers", marched.error().message);
        }
        fmt::print(stderr, "scarp: note: {}, so the CPU is used\n", marched.error().message);
        onGpu = false;
    }
    if (!onGpu) {
        march(scene, fan);
    }
    std::vector<Sight> sights = sightsOf(scene, *view, fan);
    lightSights(scene, *view, sights);
    if (arguments.output) {
        SCARP_TRY(writeFile(*arguments.output,
                            encodePng(stripOf(sights, view->lens, arguments.style, view->lens.stripHeight))));
    }
    if (arguments.json) {
        return writeStandardOutput(sightsAsJson(*view, sights, onGpu));
    }
    return arguments.output ? Result<>() : writeStandardOutput(sightsAsText(*view, sights));
}

} // namespace scarp
