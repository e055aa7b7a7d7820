#include "core/base/text.h"
#include "core/io/level_file/level_file.h"
#include "tests/bench/bodies.h"
#include "tests/bench/clock.h"
#include "tests/bench/methods/method.h"
#include "tests/bench/scenes/scenes.h"
#include "tests/bench/statistics.h"
#include "tests/support/dice.h"

#include <box2d/box2d.h>

namespace scarp::bench {
namespace {

/// A step of a game: where its bodies have got to, and what it then carves.
struct Turn {
    std::vector<b2Transform> poses;
    Circle carve;
};

/// One that has come to rest hops off again, and one that has left the level goes back to its start.
void keepMoving(b2Body& body, Pixel start, const Level& map, test::Dice& dice) {
    const Scale scale = {map.settings.pixelsPerMeter};
    if (!map.layout.bounds().grown(256).contains(toPixel(scale.toPixels(body.GetPosition())))) {
        body.SetTransform(scale.toMeters(start), 0);
        body.SetLinearVelocity(b2Vec2_zero);
    } else if (body.GetLinearVelocity().Length() < 0.5F) {
        body.SetLinearVelocity({static_cast<float>(dice.real(-3, 3)), static_cast<float>(dice.real(-4, 0))});
    }
}

/// Plays on streamed ground. Every second carve is at the ground that is nearest to a body, and the others
/// are from `elsewhere`. Fails if a body gets into the ground.
Result<std::vector<Turn>> playTurns(const Level& map, const std::vector<Pixel>& places,
                                    const Edits& elsewhere) {
    const Scale scale = {map.settings.pixelsPerMeter};
    Terrain terrain = Terrain::parse(formatLevel(map)).value();
    b2World world({0, static_cast<float>(map.settings.gravity.y)});
    const std::vector<b2Body*> bodies = addBodies(world, scale, places);
    Box2DTerrain ground(world, terrain, Streaming());
    const auto placeOf = [&](const b2Body* body) {
        const Point at = scale.toPixels(body->GetPosition());
        return Vec2{at.x, at.y};
    };
    test::Dice dice(4);
    std::vector<Turn> turns;
    for (Circle carve : elsewhere.circles) {
        world.Step(1.0F / 60, 8, 3);
        Turn turn;
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if (const Vec2 at = placeOf(bodies[i]); terrain.at(at)) {
                return fail("a body got into the ground at ({:.0f}, {:.0f})", at.x, at.y);
            }
            keepMoving(*bodies[i], places[i], map, dice);
            turn.poses.push_back(bodies[i]->GetTransform());
        }
        for (std::size_t tries = turns.size() % 2 * bodies.size(); tries > 0; --tries) {
            const b2Body* body = bodies[dice.integer(0, static_cast<int>(bodies.size()) - 1)];
            if (const std::optional<GroundPoint> near = terrain.nearest(placeOf(body), 4 * bodyRadius)) {
                carve.center = {near->point.x, near->point.y};
                break;
            }
        }
        if (terrain.carve({carve.center.x, carve.center.y}, carve.radius)) {
            turn.carve = carve;
            turns.push_back(std::move(turn));
        }
        ground.update();
    }
    return turns;
}

struct Replay {
    std::vector<double> micros;
    int peakProxies = 0;
    std::int64_t touches = 0; ///< over all turns
};

/// Only the carves are timed, with all that they take to bring the world up to date.
Replay replay(const Contender& contender, const std::vector<Pixel>& places, const std::vector<Turn>& turns) {
    b2World world(b2Vec2_zero);
    const std::vector<b2Body*> bodies = addBodies(world, {contender.map.settings.pixelsPerMeter}, places);
    const std::unique_ptr<Method> method = contender.start(world);
    Replay result;
    for (const Turn& turn : turns) {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            bodies[i]->SetTransform(turn.poses[i].p, turn.poses[i].q.GetAngle());
        }
        world.Step(0, 0, 0); // which finds the contacts, and moves nothing
        result.micros.push_back(
            timeEach(1, [&](std::size_t) { method->apply(turn.carve, Ink::erase()); })[0]);
        world.Step(0, 0, 0);
        result.peakProxies = std::max(result.peakProxies, world.GetProxyCount());
        for (const b2Contact* contact = world.GetContactList(); contact != nullptr;
             contact = contact->GetNext()) {
            result.touches += contact->IsTouching() ? 1 : 0;
        }
    }
    return result;
}

} // namespace

Result<Report> movingBodiesScene(const Level& map, int runs, const EditOptions& options, int bodies) {
    const Result<Edits> edits = seededCarves(map, options);
    SCARP_TRY(edits);
    const Result<std::vector<Pixel>> places = startingPlaces(Silhouette(map), bodies);
    SCARP_TRY(places);
    const Result<std::vector<Turn>> turns = playTurns(map, *places, *edits);
    SCARP_TRY(turns);

    std::array contenders = {scarpOn(map, Streaming()), scarpOn(map), dterrainOn(map)};
    contenders[0].name = "streamed";
    std::array<Timings, contenders.size()> timings;
    std::array<Replay, contenders.size()> last;
    for (int run = 0; run < runs; ++run) {
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            last[i] = replay(contenders[i], *places, *turns);
            timings[i].addRun(last[i].micros);
        }
    }
    if (last[0].touches != last[1].touches) {
        return fail("the bodies touched streamed ground {} times, and all of it {}", last[0].touches,
                    last[1].touches);
    }

    std::vector<std::vector<std::string>> table = {
        {"method", "mean µs", "p99 µs", "against dterrain", "peak proxies"}};
    Json::Object methods;
    for (std::size_t i = 0; i < contenders.size(); ++i) {
        const double ratio = timings.back().meanMicros() / timings[i].meanMicros();
        table.push_back({contenders[i].name, fixed(timings[i].meanMicros()), fixed(timings[i].p99Micros()),
                         fixed(ratio, 2) + "x", withCommas(last[i].peakProxies)});
        methods.push_back({contenders[i].name, Json::Object{{"meanMicros", rounded(timings[i].meanMicros())},
                                                            {"p99Micros", rounded(timings[i].p99Micros())},
                                                            {"againstDterrain", rounded(ratio)},
                                                            {"peakProxies", last[i].peakProxies}}});
    }
    return Report{
        fmt::format("{} steps of {} bodies, each with a carve of radius {}, in thread CPU time\n\n{}",
                    withCommas(std::ssize(*turns)), bodies, options.radius, formatTable(table)),
        {{"radius", options.radius}, {"edits", turns->size()}, {"bodies", bodies}, {"methods", methods}}};
}

} // namespace scarp::bench
