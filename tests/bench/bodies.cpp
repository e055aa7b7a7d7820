#include "tests/bench/bodies.h"

#include "tests/support/dice.h"

#include <box2d/box2d.h>

namespace scarp::bench {

Result<std::vector<Pixel>> startingPlaces(const Silhouette& ground, int count) {
    constexpr int spacing = 20;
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

} // namespace scarp::bench
