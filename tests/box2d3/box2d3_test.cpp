#include <gtest/gtest.h>
#include <scarp/box2d3.h>

namespace scarp::test {
namespace {

/// 640 x 480, at 32 pixels a metre. Dirt from row 400 down, and a one-way plank whose top is row 300.
Terrain yard(const std::string& colliders, const std::string& objects = R"("objects": [])") {
    std::string text = Terrain::empty(640, 480)->save();
    const auto replace = [&](const std::string& from, const std::string& to) {
        text.replace(text.find(from), from.size(), to);
    };
    replace(R"("outline")", '"' + colliders + '"');
    replace(R"("objects": [])", objects);
    replace(R"("layers": [)",
            R"("layers": [{"id": "planks", "oneWay": true, "debris": false, "chunks": [], "paint": []},)");
    std::string error;
    std::optional<Terrain> terrain = Terrain::parse(text, &error);
    if (!terrain) {
        throw std::runtime_error(error);
    }
    terrain->build(Stencil::box({320, 440}, {640, 80}), {1, 0});
    terrain->build(Stencil::box({100, 304}, {120, 8}), {0, 3});
    return *terrain;
}

class Box2D3 : public testing::TestWithParam<const char*> {
protected:
    Box2D3() {
        b2WorldDef definition = b2DefaultWorldDef();
        definition.gravity = {0, 9.8F};
        world = b2CreateWorld(&definition);
    }
    ~Box2D3() override { b2DestroyWorld(world); }

    [[nodiscard]] b2BodyId ballAt(Vec2 at, float upward = 0) const {
        b2BodyDef definition = b2DefaultBodyDef();
        definition.type = b2_dynamicBody;
        definition.position = {static_cast<float>(at.x / 32), static_cast<float>(at.y / 32)};
        definition.linearVelocity = {0, -upward};
        definition.fixedRotation = true;
        const b2BodyId body = b2CreateBody(world, &definition);
        const b2ShapeDef shape = b2DefaultShapeDef();
        const b2Circle circle = {{0, 0}, 10.0F / 32};
        b2CreateCircleShape(body, &shape, &circle);
        return body;
    }

    void run(int steps) const {
        for (int i = 0; i < steps; ++i) {
            b2World_Step(world, 1.0F / 60, 4);
        }
    }

    static double rowOf(b2BodyId body) { return b2Body_GetPosition(body).y * 32; }

    b2WorldId world = {};
};

TEST_P(Box2D3, ABallRestsOnTheGroundAndFallsIntoACrater) {
    Terrain terrain = yard(GetParam());
    Box2D3Level level(world, terrain);
    const b2BodyId ball = ballAt({320, 100});
    run(300);
    EXPECT_NEAR(rowOf(ball), 390, 1);
    terrain.carve({320, 400}, 40);
    level.update();
    run(300);
    EXPECT_NEAR(rowOf(ball), 430, 2);
    EXPECT_FALSE(terrain.takeChangedChunks().empty());

    const b2RayResult hit = b2World_CastRayClosest(world, {3, 0}, {0, 20}, b2DefaultQueryFilter());
    EXPECT_EQ(level.substanceOf(hit.shapeId)->layer, 0);
    EXPECT_EQ(level.substanceOf(hit.shapeId)->material, 3);
}

TEST_P(Box2D3, ABallJumpsThroughAPlankAndLandsOnIt) {
    Terrain terrain = yard(GetParam());
    Box2D3Level level(world, terrain);
    b2World_SetPreSolveCallback(world, Box2D3Level::preSolve, &level);
    const b2BodyId ball = ballAt({100, 385}, 10);
    run(300);
    EXPECT_NEAR(rowOf(ball), 290, 1);
}

TEST_P(Box2D3, GroundThatIsCutLooseFallsAndBreaksAgain) {
    Terrain terrain = yard(GetParam());
    terrain.build(Stencil::box({400, 150}, {60, 300}), {1, 0});
    {
        Box2D3Level level(world, terrain);
        level.enableDebris();
        terrain.dig(Stencil::box({400, 150}, {80, 20}), {0, false});
        level.update();
        ASSERT_EQ(level.debris().size(), 1U);
        EXPECT_NEAR(b2Body_GetMass(level.debris()[0].body), level.debris()[0].ground.mass, 0.01);
        EXPECT_FALSE(terrain.at({400, 250}));
        run(200);
        EXPECT_NEAR(rowOf(level.debris()[0].body), 400 - 140, 1.5);
        level.blast({400, 330}, 40);
        EXPECT_EQ(level.debris().size(), 2U);
        EXPECT_LT(b2Body_GetLinearVelocity(level.debris()[0].body).y, 0);
        level.removeDebris(level.debris()[0].id);
        EXPECT_EQ(level.debris().size(), 1U);
    }
    EXPECT_EQ(b2World_GetCounters(world).bodyCount, 0);
}

TEST_P(Box2D3, TheWorldMayGoFirst) {
    Terrain terrain = yard(GetParam());
    const b2WorldDef definition = b2DefaultWorldDef();
    const b2WorldId own = b2CreateWorld(&definition);
    Box2D3Level level(own, terrain);
    b2DestroyWorld(own);
    level.blast({320, 400}, 20);
    level.addObjects();
    EXPECT_TRUE(terrain.at({320, 405}));
}

TEST_P(Box2D3, ALiftCarriesACrate) {
    Terrain terrain =
        yard(GetParam(), R"("paths": [{"id": "up", "points": [[500, 350], [500, 200]]}], "objects": [
{"id": "lift", "shape": {"rect": [470, 345, 60, 10]}, "body": "kinematic", "path": "up", "speed": 60},
{"id": "crate", "shape": {"rect": [490, 325, 20, 20]}, "body": "dynamic"},
{"id": "start", "kind": "spawn", "shape": {"rect": [0, 0, 16, 24]}}])");
    Box2D3Level level(world, terrain);
    level.addObjects();
    for (int step = 1; step <= 120; ++step) {
        level.driveObjects(step / 60.0, 1.0F / 60);
        run(1);
    }
    EXPECT_NEAR(rowOf(level.bodyOf(0)), 230, 0.1);
    EXPECT_NEAR(rowOf(level.bodyOf(1)), 215, 1);
    EXPECT_TRUE(B2_IS_NULL(level.bodyOf(2)));
}

INSTANTIATE_TEST_SUITE_P(Kinds, Box2D3, testing::Values("outline", "convex", "merged"));

} // namespace
} // namespace scarp::test
