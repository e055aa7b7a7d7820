#include "core/level/edit/edit.h"
#include "core/level/edit/random_carves.h"
#include "core/physics/terrain_physics.h"

#include <box2d/box2d.h>
#include <gtest/gtest.h>

namespace scarp::test {
namespace {

Level filled(const Layout& layout, const Shape& shape) {
    Level level = newLevel(layout).value();
    editTerrain(level, 0, shape, Ink::fill(0));
    return level;
}

bool broadphaseFinds(const b2World& world, const b2Fixture* fixture, b2Vec2 point) {
    struct Finder : b2QueryCallback {
        const b2Fixture* wanted = nullptr;
        bool found = false;

        bool ReportFixture(b2Fixture* candidate) override {
            found = candidate == wanted;
            return !found;
        }
    } finder;
    finder.wanted = fixture;
    world.QueryAABB(&finder, {point, point});
    return finder.found;
}

void expectFixturesMatchEdges(const b2World& world, const TerrainPhysics& physics, ChunkCoord chunk) {
    const std::vector<Edge>& edges = physics.colliders().at(chunk).outline.edges;
    ASSERT_EQ(physics.fixturesOf(chunk).size(), edges.size());
    for (std::size_t i = 0; i < edges.size(); ++i) {
        b2Fixture* fixture = physics.fixturesOf(chunk)[i];
        const auto& shape = static_cast<const b2EdgeShape&>(*fixture->GetShape());
        const auto place = [&](b2Vec2 local) { return fixture->GetBody()->GetWorldPoint(local); };
        const auto pixel = [&](b2Vec2 local) { return toPixel(physics.scale().toPixels(place(local))); };
        const auto surface = static_cast<Surface>(fixture->GetUserData().pointer);
        EXPECT_EQ((Edge{pixel(shape.m_vertex1), pixel(shape.m_vertex2), pixel(shape.m_vertex0),
                        pixel(shape.m_vertex3), surface}),
                  edges[i]);
        EXPECT_TRUE(broadphaseFinds(world, fixture, place(shape.m_vertex1)));
        EXPECT_TRUE(broadphaseFinds(world, fixture, place(shape.m_vertex2)));
    }
}

TEST(Carving, MakesFewFixtures) {
    constexpr int carves = 1000;
    Level level = filled({1024, 1024, 64}, Circle{{512, 512}, 500});
    b2World world(b2Vec2_zero);
    TerrainPhysics physics(world);
    physics.sync(level);
    std::int64_t made = 0;
    for (int serial = 0; serial < carves; ++serial) {
        ASSERT_TRUE(carveAtRandom(level, level.layout.bounds(), 16, serial));
        made += physics.sync(level).fixturesMade;
    }
    EXPECT_LE(made, 95 * carves / 10); // a whole crater has about twelve edges
}

TEST(Carving, LeavesEveryFixtureOnItsEdgeAndWithinItsProxy) {
    Level level = filled({320, 320, 64}, Circle{{160, 160}, 150});
    editTerrain(level, 0, Rectangle{{40, 100}, 250, 45}, Ink::fill(1));
    b2World world(b2Vec2_zero);
    TerrainPhysics physics(world);
    std::int64_t reshaped = 0;
    for (int serial = 0; serial < 80 && !HasFailure(); ++serial) {
        ASSERT_TRUE(carveAtRandom(level, level.layout.bounds(), 3 + serial % 14, serial));
        reshaped += physics.sync(level).fixturesReshaped;
        EXPECT_EQ(world.GetProxyCount(), physics.colliders().count());
        forEachIn(level.layout.chunks(),
                  [&](ChunkCoord at) { expectFixturesMatchEdges(world, physics, at); });
    }
    EXPECT_GT(reshaped, 0);
}

TEST(Carving, WakesWhatRestsOnAReshapedEdgeAndKeepsItUpUntilTheEdgeIsGone) {
    Level level = filled({64, 128, 64}, Rectangle{{2, 40}, 60, 4});
    b2World world({0, 10});
    TerrainPhysics physics(world);
    physics.sync(level);
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = physics.scale().toMeters(Pixel{12, 36});
    b2Body* ball = world.CreateBody(&definition);
    b2CircleShape shape;
    shape.m_radius = physics.scale().toMeters(3);
    ball->CreateFixture(&shape, 1);
    const auto heightAfterASecond = [&] {
        for (int step = 0; step < 60; ++step) {
            world.Step(1.0F / 60, 8, 3);
        }
        return physics.scale().toPixels(ball->GetPosition()).y;
    };
    ASSERT_NEAR(heightAfterASecond(), 37, 0.5);
    ASSERT_FALSE(ball->IsAwake());

    editTerrain(level, 0, Rectangle{{50, 0}, 14, 64}, Ink::erase());
    EXPECT_GT(physics.sync(level).fixturesReshaped, 0);
    EXPECT_TRUE(ball->IsAwake());
    EXPECT_NEAR(heightAfterASecond(), 37, 0.5);

    editTerrain(level, 0, Rectangle{{0, 0}, 30, 64}, Ink::erase());
    EXPECT_GT(physics.sync(level).fixturesReshaped, 0);
    EXPECT_GT(heightAfterASecond(), 64);
}

} // namespace
} // namespace scarp::test
