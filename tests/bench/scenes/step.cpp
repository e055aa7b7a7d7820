#include "core/physics/scale.h"
#include "tests/bench/clock.h"
#include "tests/bench/kinds.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/dice.h"

#include <box2d/box2d.h>

namespace scarp::bench {
namespace {

constexpr double bodyRadius = 8; // pixels
constexpr int spacing = 20;      // between the places where bodies may start
constexpr int landingSteps = 60;

/// Free places on a lattice, the nearest above the ground first, and in a seeded order among equals.
Result<std::vector<Pixel>> startingPlaces(const Silhouette& ground, int count) {
    test::Dice dice(3);
    std::vector<std::pair<double, Pixel>> ranked;
    for (int x = spacing / 2; x < ground.bounds().right; x += spacing) {
        std::optional<int> height; // in places; none until there is ground to land on
        for (int y = ground.bounds().bottom - 1; y > -spacing * count; y -= spacing) {
            if (ground.hasSolidNear({x, y}, bodyRadius * 1.5)) {
                height = 0;
            } else if (height) {
                ranked.emplace_back(++*height + dice.real(0, 1), Pixel{x, y});
            }
        }
    }
    if (std::ssize(ranked) < count) {
        return fail("the map has no ground for bodies to land on");
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<Pixel> places(count);
    std::transform(ranked.begin(), ranked.begin() + count, places.begin(),
                   [](const auto& each) { return each.second; });
    return places;
}

/// Crates and balls by turns, which never sleep.
std::vector<b2Body*> addBodies(b2World& world, Scale scale, const std::vector<Pixel>& places) {
    b2CircleShape ball;
    ball.m_radius = scale.toMeters(bodyRadius);
    b2PolygonShape crate;
    crate.SetAsBox(ball.m_radius, ball.m_radius);
    const std::array<const b2Shape*, 2> shapes = {&crate, &ball};

    std::vector<b2Body*> bodies;
    for (const Pixel place : places) {
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.position = scale.toMeters(place);
        definition.allowSleep = false;
        b2Body* body = world.CreateBody(&definition);
        body->CreateFixture(shapes[bodies.size() % shapes.size()], 1);
        bodies.push_back(body);
    }
    return bodies;
}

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
