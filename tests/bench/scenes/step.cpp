#include "tests/bench/bodies.h"
#include "tests/bench/clock.h"
#include "tests/bench/kinds.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"

#include <box2d/box2d.h>

namespace scarp::bench {
namespace {

constexpr int landingSteps = 60;

bool touchesGround(const b2Body* body) {
    for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
        if (edge->contact->IsTouching() && edge->other->GetType() == b2_staticBody) {
            return true;
        }
    }
    return false;
}

Result<> checkBodies(const std::vector<b2Body*>& bodies, Scale scale, const Silhouette& ground) {
    for (const b2Body* body : bodies) {
        const Pixel at = toPixel(scale.toPixels(body->GetPosition()));
        if (!body->IsAwake()) {
            return fail("the body at ({}, {}) fell asleep", at.x, at.y);
        }
        if (!ground.hasAirNear(at, 1)) {
            return fail("a body sank into the ground at ({}, {})", at.x, at.y);
        }
    }
    return {};
}

} // namespace

Result<Report> stepScene(const Level& map, int runs, const StepOptions& options) {
    const Silhouette ground(map);
    const Scale scale = {map.settings.pixelsPerMeter};
    const Result<std::vector<Pixel>> places = startingPlaces(ground, options.bodies);
    SCARP_TRY(places);

    const auto measure = [&](const Built& built) -> Result<std::vector<double>> {
        const auto step = [&](std::size_t /*index*/) { built.world.Step(1.0F / 60, 8, 3); };
        const std::vector<b2Body*> bodies = addBodies(built.world, scale, *places);
        for (int i = 0; i < landingSteps; ++i) {
            step(i);
        }
        const std::vector<double> micros = timeEach(options.steps, step);
        SCARP_TRY(checkBodies(bodies, scale, ground));
        const auto grounded = std::count_if(bodies.begin(), bodies.end(), touchesGround);
        return std::vector{mean(micros), percentile(micros, 99), 1.0 * built.world.GetContactCount(),
                           static_cast<double>(grounded)};
    };
    const std::vector<Metric> metrics = {{"meanMicros", "mean µs", 0},
                                         {"p99Micros", "p99 µs", 0},
                                         {"contacts", "contacts", 0},
                                         {"bodiesOnGround", "bodies on the ground", 0}};
    Result<Report> report = compareKinds(map, runs, metrics, measure);
    SCARP_TRY(report);
    report->text.insert(0, fmt::format("{} steps with {} awake bodies, in thread CPU time\n\n", options.steps,
                                       options.bodies));
    report->json.push_back({"bodies", options.bodies});
    report->json.push_back({"steps", options.steps});
    return report;
}

} // namespace scarp::bench
