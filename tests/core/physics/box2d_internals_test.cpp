#include "core/physics/box2d_internals.h"
#include "core/physics/rigid.h"

#include <box2d/box2d.h>
#include <gtest/gtest.h>

#include <functional>

// One test for each assumption of core/physics/box2d_internals.h. Lengths are in metres, with y down.

namespace scarp::test {
namespace {

/// From x = -2 to 2, and solid below.
b2EdgeShape floorEdgeAt(float y) {
    b2EdgeShape edge;
    edge.SetOneSided({-3, y}, {-2, y}, {2, y}, {3, y});
    return edge;
}

/// A ball of radius 0.5 on an edge at y = 0.
struct BallOnEdge : b2ContactListener {
    std::function<void(b2Contact&, const b2Manifold&)> preSolve = [](b2Contact&, const b2Manifold&) {};
    int solved = 0;
    int ended = 0;
    b2World world{{0, 10}};
    b2Fixture* edge = addEdge(0);
    b2Body* ball = addBall({0, -0.5F});

    BallOnEdge() { world.SetContactListener(this); }

    b2Fixture* addEdge(float y) {
        const b2BodyDef definition;
        const b2EdgeShape shape = floorEdgeAt(y);
        return world.CreateBody(&definition)->CreateFixture(&shape, 0);
    }

    b2Body* addBall(b2Vec2 at) {
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.position = at;
        b2CircleShape shape;
        shape.m_radius = 0.5F;
        b2Body* body = world.CreateBody(&definition);
        body->CreateFixture(&shape, 1);
        return body;
    }

    void run(int steps, int velocityIterations = 8) {
        for (int i = 0; i < steps; ++i) {
            world.Step(1.0F / 60, velocityIterations, 3);
        }
    }

    [[nodiscard]] bool queryFindsEdge(b2Vec2 point) const {
        struct Finder : b2QueryCallback {
            bool found = false;

            bool ReportFixture(b2Fixture* fixture) override {
                found = fixture->GetType() == b2Shape::e_edge;
                return !found;
            }
        };
        Finder finder;
        world.QueryAABB(&finder, {point, point});
        return finder.found;
    }

    void PreSolve(b2Contact* contact, const b2Manifold* old) override { preSolve(*contact, *old); }
    void PostSolve(b2Contact* /*contact*/, const b2ContactImpulse* /*impulse*/) override { ++solved; }
    void EndContact(b2Contact* /*contact*/) override { ++ended; }
};

TEST(Box2dInternals, TheVersionIsTheOneThatTheHeadersName) {
    EXPECT_EQ(std::tuple(b2_version.major, b2_version.minor), std::tuple(2, 4));
}

TEST(Box2dInternals, PairsCanBeFoundBeforeAStepWhichThenFindsNoMore) {
    BallOnEdge scene;
    EXPECT_EQ(scene.world.GetContactCount(), 0);
    findNewContacts(scene.world);
    EXPECT_EQ(scene.world.GetContactCount(), 1);
    scene.run(1);
    EXPECT_EQ(scene.world.GetContactCount(), 1);
    EXPECT_TRUE(scene.world.GetContactList()->IsTouching());
}

TEST(Box2dInternals, StaticFixturesCanBeAdmittedWithOneSearch) {
    BallOnEdge scene;
    scene.run(60);
    ASSERT_FALSE(scene.ball->IsAwake());
    scene.addEdge(-0.1F);
    scene.addEdge(5);
    admitStaticFixtures(scene.world, std::nullopt);
    EXPECT_EQ(scene.world.GetContactCount(), 2);
    EXPECT_FALSE(scene.ball->IsAwake());
    findNewContacts(scene.world);
    EXPECT_EQ(scene.world.GetContactCount(), 2);
    admitStaticFixtures(scene.world, b2AABB{{0, -0.2F}, {1, 0}});
    EXPECT_TRUE(scene.ball->IsAwake());

    // A proxy that kept its flag would be left to find its own pairs, and never do so.
    scene.addBall({0, 4.6F});
    findNewContacts(scene.world);
    EXPECT_EQ(scene.world.GetContactCount(), 3);
}

TEST(Box2dInternals, AdmittingStaticFixturesFindsThePairsOfOtherWaitingProxiesToo) {
    BallOnEdge scene;
    scene.addBall({0.5F, -0.5F});
    admitStaticFixtures(scene.world, std::nullopt);
    EXPECT_EQ(scene.world.GetContactCount(), 3);
}

TEST(Box2dInternals, AStaticProxyIsTheFirstBoxWithAMarginEvenAfterReshaping) {
    BallOnEdge scene;
    const float bottom = scene.edge->GetAABB(0).upperBound.y;
    reshapeEdge(*scene.edge, floorEdgeAt(0.05F));
    scene.run(10);
    EXPECT_EQ(scene.edge->GetAABB(0).upperBound.y, bottom);
    for (const float past : {-0.001F, 0.001F}) {
        const b2Vec2 point = {1, bottom + proxyMargin() + past};
        EXPECT_EQ(scene.queryFindsEdge(point), past < 0);
        EXPECT_EQ(proxyEncloses(*scene.edge, {point, point}), past < 0);
    }
}

TEST(Box2dInternals, DestroyingAFixtureWakesWhatTouchedItButMakingOneDoesNot) {
    BallOnEdge scene;
    scene.run(120);
    scene.addEdge(-0.2F);
    findNewContacts(scene.world);
    EXPECT_FALSE(scene.ball->IsAwake());
    wakeBodiesIn(scene.world, {{-1, -0.3F}, {1, -0.1F}});
    EXPECT_TRUE(scene.ball->IsAwake());

    BallOnEdge other;
    other.run(120);
    ASSERT_FALSE(other.ball->IsAwake());
    other.edge->GetBody()->DestroyFixture(other.edge);
    EXPECT_TRUE(other.ball->IsAwake());
    EXPECT_EQ(other.ended, 1);
}

TEST(Box2dInternals, AContactTakesUpAReshapedEdgeInTheNextStep) {
    BallOnEdge scene;
    scene.run(120);
    ASSERT_FALSE(scene.ball->IsAwake());
    const float restedAt = scene.ball->GetPosition().y;
    reshapeEdge(*scene.edge, floorEdgeAt(0.08F));
    EXPECT_TRUE(scene.ball->IsAwake());
    EXPECT_EQ(scene.ended, 0);
    scene.run(1);
    EXPECT_EQ(scene.ended, 1);
    scene.run(120);
    EXPECT_NEAR(scene.ball->GetPosition().y, restedAt + 0.08, 0.01);
}

TEST(Box2dInternals, GhostVerticesCanBePatchedAndAreNoPartOfTheBounds) {
    for (const float end : {-1.0F, 1.0F}) {
        BallOnEdge scene;
        scene.world.SetGravity({0, 0});
        scene.ball->SetTransform({end * 2.2F, -0.4F}, 0);
        scene.run(1);
        EXPECT_FALSE(scene.world.GetContactList()->IsTouching()) << "the ball is over the next edge";

        // Now the ground drops away at that end, so the corner is this edge's to collide with.
        setGhostVertices(*scene.edge, {-3, end < 0 ? 50.0F : 0}, {3, end > 0 ? 50.0F : 0});
        scene.run(1);
        EXPECT_TRUE(scene.world.GetContactList()->IsTouching());
        b2AABB bounds;
        scene.edge->GetShape()->ComputeAABB(&bounds, scene.edge->GetBody()->GetTransform(), 0);
        EXPECT_TRUE(scene.edge->GetAABB(0).Contains(bounds));
    }
}

TEST(Box2dInternals, APolygonFilledInByHandEqualsOneFromSet) {
    // Set starts its hull at the rightmost corner.
    const std::vector<Point> corners = {{90, 30}, {60, 70}, {10, 50}, {20, 0}};
    const Scale scale = {32};
    std::vector<b2Vec2> vertices(corners.size());
    std::ranges::transform(corners, vertices.begin(), [&](Point corner) { return scale.toMeters(corner); });
    b2PolygonShape expected;
    expected.Set(vertices.data(), 4);

    const b2PolygonShape shape = polygonShape(corners, centroidOf(corners), scale);
    ASSERT_EQ(shape.m_count, expected.m_count);
    EXPECT_EQ(shape.m_radius, expected.m_radius);
    EXPECT_LT(b2Distance(shape.m_centroid, expected.m_centroid), 1e-5);
    for (int i = 0; i < shape.m_count; ++i) {
        EXPECT_TRUE(shape.m_vertices[i] == expected.m_vertices[i]);
        EXPECT_LT(b2Distance(shape.m_normals[i], expected.m_normals[i]), 1e-6);
    }
}

TEST(Box2dInternals, SetWeldsTheCornersThatSuitsBox2dDoes) {
    for (const float gap : {0.0024F, 0.0026F}) {
        const std::array<b2Vec2, 4> vertices = {{{0, 0}, {1, 0}, {1, gap}, {0, 1}}};
        b2PolygonShape shape;
        shape.Set(vertices.data(), 4);
        const bool welded = shape.m_count == 3;
        EXPECT_EQ(welded, gap < 0.0025F);
        EXPECT_EQ(suitsBox2d(std::vector<Point>{{0, 0}, {1, 0}, {1, gap}}, 1), !welded);
    }
    EXPECT_FALSE(suitsBox2d(std::vector<Point>{{0, 0}, {1, 0}, {0.5, 1e-7}}, 1));
}

TEST(Box2dInternals, TheMassOfAFixtureWithNoDensityIsNeverWorkedOut) {
    struct Unweighable : b2CircleShape {
        b2Shape* Clone(b2BlockAllocator* allocator) const override {
            return new (allocator->Allocate(sizeof(b2CircleShape))) Unweighable(*this);
        }
        void ComputeMass(b2MassData* /*mass*/, float /*density*/) const override { ADD_FAILURE(); }
    };
    BallOnEdge scene;
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = {1.5F, -0.25F};
    b2Body& body = *scene.world.CreateBody(&definition);
    Unweighable shape;
    shape.m_radius = 0.25F;
    body.CreateFixture(&shape, 0);
    setMass(body, {7, {0, 0}, 3});
    scene.run(10);
    EXPECT_EQ(body.GetMass(), 7);
    EXPECT_EQ(body.GetInertia(), 3);
}

TEST(Box2dInternals, ABodyTravelsOnlySoFarInAStep) {
    BallOnEdge scene;
    scene.ball->SetLinearVelocity({0, -1e6F});
    scene.run(1);
    EXPECT_NEAR(scene.ball->GetPosition().y, -0.5 - maxTravelPerStep(), 0.01);
}

TEST(Box2dInternals, UserDataCanBeReadFromAConstFixture) {
    const BallOnEdge scene;
    scene.edge->GetUserData().pointer = 42;
    EXPECT_EQ(userDataOf(*scene.edge), 42U);
}

TEST(Box2dInternals, AMovingProxyReachesSoManyStepsAhead) {
    BallOnEdge scene;
    scene.world.SetGravity({0, 0});
    scene.ball->SetTransform({0, -20}, 0);
    scene.ball->SetLinearVelocity({0, -60});
    scene.run(1);
    const float reach = scene.ball->GetPosition().y - 0.5F - proxyMargin() - proxyLookahead();
    scene.addEdge(reach - proxyMargin() - 0.05F);
    findNewContacts(scene.world);
    EXPECT_EQ(scene.world.GetContactCount(), 0);
    scene.addEdge(reach - proxyMargin() + 0.05F);
    findNewContacts(scene.world);
    EXPECT_EQ(scene.world.GetContactCount(), 1);
}

TEST(Box2dInternals, AFixtureCanBeDestroyedWithoutChangingTheMass) {
    BallOnEdge scene;
    setMass(*scene.ball, {3, {0, 0}, 5});
    scene.ball->SetLinearVelocity({1, 2});
    scene.ball->SetAngularVelocity(4);
    destroyFixtureKeepingMass(*scene.ball->GetFixtureList());
    EXPECT_EQ(scene.ball->GetMass(), 3);
    EXPECT_EQ(scene.ball->GetInertia(), 5);
    EXPECT_EQ(scene.ball->GetLinearVelocity(), b2Vec2(1, 2));
}

TEST(Box2dInternals, ContactsCanBeDestroyedAndAddedByHand) {
    BallOnEdge scene;
    scene.run(120);
    destroyContact(scene.world, *scene.world.GetContactList());
    EXPECT_EQ(scene.ended, 1);
    EXPECT_TRUE(scene.ball->IsAwake());
    EXPECT_EQ(scene.world.GetContactCount(), 0);

    addContact(scene.world, *scene.ball->GetFixtureList(), *scene.edge);
    addContact(scene.world, *scene.edge, *scene.ball->GetFixtureList());
    EXPECT_EQ(scene.world.GetContactCount(), 1);
    scene.run(10);
    EXPECT_NEAR(scene.ball->GetPosition().y, -0.5, 0.02);
}

TEST(Box2dInternals, PostSolveCanKeepAContactOutOfContinuousCollision) {
    struct Skipper : BallOnEdge {
        bool skips = false;

        void PostSolve(b2Contact* contact, const b2ContactImpulse* /*impulse*/) override {
            ++solved;
            if (skips) {
                skipContinuousCollision(*contact);
            }
        }
    };
    for (const bool skips : {false, true}) {
        Skipper scene;
        scene.skips = skips;
        scene.ball->SetTransform({0, -0.4F}, 0); // deep enough for an impact at the start of the step
        scene.run(1);
        EXPECT_EQ(scene.solved == 1, skips);
    }
}

TEST(Box2dInternals, TheOldManifoldHasTheImpulsesOfTheLastStep) {
    BallOnEdge scene;
    std::vector<bool> pushing;
    scene.preSolve = [&](b2Contact&, const b2Manifold& old) { pushing.push_back(wasPushing(old)); };
    scene.run(5);
    EXPECT_FALSE(pushing.front());
    EXPECT_TRUE(pushing.back());
}

TEST(Box2dInternals, TheSolverStartsFromTheImpulsesThatPreSolveLeaves) {
    const auto speedAfterDroppingAbove = [](float most) {
        BallOnEdge scene;
        scene.run(10);
        scene.preSolve = [&](b2Contact& contact, const b2Manifold&) { dropImpulsesAbove(contact, most); };
        scene.run(1, 0); // with no iterations, only what is carried over holds the ball up
        return scene.ball->GetLinearVelocity().y;
    };
    EXPECT_NEAR(speedAfterDroppingAbove(100), 0, 0.001);
    EXPECT_NEAR(speedAfterDroppingAbove(0.01F), 10.0 / 60, 0.001);
}

TEST(Box2dInternals, PostSolveLeavesOutSensorsAndSleepers) {
    BallOnEdge scene;
    const auto expectSkipped = [&](bool skipped) {
        scene.solved = 0;
        scene.run(1);
        ASSERT_TRUE(scene.world.GetContactList()->IsTouching());
        EXPECT_EQ(scene.solved == 0, skipped);
        EXPECT_EQ(isSkippedBySolver(*scene.world.GetContactList()), skipped);
    };
    expectSkipped(false);
    scene.run(120);
    expectSkipped(true);
    scene.ball->GetFixtureList()->SetSensor(true);
    ASSERT_TRUE(scene.ball->IsAwake());
    expectSkipped(true);
}

} // namespace
} // namespace scarp::test
