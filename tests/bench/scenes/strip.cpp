#include "core/base/tasks/profile.h"
#include "core/io/platform/desktop/headless.h"
#include "core/level/edit/edit.h"
#include "core/level/ray.h"
#include "render/live_tracer.h"
#include "tests/bench/bodies.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"

#include <thread>

namespace scarp::bench {
namespace {

struct StripTimes {
    Timings whole;  ///< from the change until there is a strip
    Timings caller; ///< the part of that which the window's thread spends
    std::vector<Sight> last;
};

/// A visitor who turns, digs ahead in every fourth frame, and after each 100 frames jumps to the next place.
Result<> walk(Level level, const std::vector<Pixel>& places, int rays, bool onGpu, StripTimes& times) {
    LiveTracer tracer;
    Scene scene;
    std::vector<double> whole;
    std::vector<double> caller;
    for (int frame = -1; frame < 100 * std::ssize(places); ++frame) { // the first compiles the shader
        const Viewpoint view = {toPoint(places[std::max(frame, 0) / 100]), 3.6 * frame, {.rays = rays}};
        const std::optional<GroundHit> ahead =
            castRay(Ground(level), view.at, view.at + rotated({200, 0}, view.heading));
        if (ahead && frame % 4 == 0) {
            editTerrain(level, 0, Circle{ahead->point, 16}, Ink::erase());
        }
        const double start = steadySeconds();
        scene.sync(level);
        SCARP_TRY(tracer.start(scene, view, onGpu));
        double spent = steadySeconds() - start;
        double longestPoll = 0; // which is the one that a window would make
        std::optional<LiveTracer::Traced> traced;
        while (!traced) {
            std::this_thread::yield();
            const double before = steadySeconds();
            traced = tracer.poll(scene);
            longestPoll = std::max(longestPoll, steadySeconds() - before);
        }
        const double before = steadySeconds();
        const Image strip = stripOf(traced->sights, view.lens, StripStyle::Plain, 1);
        spent += longestPoll + steadySeconds() - before;
        if (frame >= 0) {
            whole.push_back((steadySeconds() - start) * 1e6);
            caller.push_back(spent * 1e6);
        }
        times.last = std::move(traced->sights);
    }
    times.whole.addRun(whole);
    times.caller.addRun(caller);
    return {};
}

} // namespace

Result<Report> stripScene(const Level& map, int runs, int rays) {
    const Result<HeadlessContext> context = makeHeadlessContext(loadGl);
    SCARP_TRY(context);
    const Result<std::vector<Pixel>> places = startingPlaces(Silhouette(map), 3);
    SCARP_TRY(places);
    StripTimes cpu;
    StripTimes gpu;
    for (int run = 0; run < runs; ++run) {
        SCARP_TRY(walk(map, *places, rays, false, cpu));
        SCARP_TRY(walk(map, *places, rays, true, gpu));
    }
    int wrong = 0;
    for (int i = 0; i < rays; ++i) {
        wrong += std::abs(cpu.last[i].distance.value_or(-9) - gpu.last[i].distance.value_or(-9)) > 1 ? 1 : 0;
    }
    if (wrong > rays / 100) {
        return fail("{} of {} rays differ between the devices", wrong, rays);
    }

    std::vector<std::vector<std::string>> table = {
        {"", "a whole frame, ms", "p99", "on the window's thread", "p99"}};
    Json::Object json = {{"renderer", rendererName()}, {"rays", rays}};
    for (const auto& [name, times] : {std::pair("cpu", &cpu), {"gpu", &gpu}}) {
        table.push_back({name, fixed(times->whole.meanMicros() / 1e3, 2),
                         fixed(times->whole.p99Micros() / 1e3, 2), fixed(times->caller.meanMicros() / 1e3, 2),
                         fixed(times->caller.p99Micros() / 1e3, 2)});
        json.push_back({name, Json::Object{{"frameMicros", rounded(times->whole.meanMicros())},
                                           {"windowMicros", rounded(times->caller.meanMicros())}}});
    }
    return Report{
        fmt::format("{} rays on {}, by the wall clock\n\n{}", rays, rendererName(), formatTable(table)),
        json};
}

} // namespace scarp::bench
