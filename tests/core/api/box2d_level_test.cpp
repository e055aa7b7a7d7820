#include "tests/core/api/terrains.h"
#include "tests/support/machines.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using Party = Box2DLevel::Party;

/// A game's world, with all of a level in it.
struct Arena {
    Terrain terrain;
    b2World world{{0, static_cast<float>(terrain.gravity().y)}};
    Box2DLevel level{world, terrain};

    explicit Arena(const Level& start) : terrain(terrainOf(start)) {
        level.enableDebris();
        level.enableUnburying();
        level.addCharacter();
        level.addObjects();
    }

    /// Its user data is what Scarp's own first body has.
    b2Body* addBall(Point at) {
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.position = {static_cast<float>(at.x / 32), static_cast<float>(at.y / 32)};
        definition.userData.pointer = 1;
        b2CircleShape circle;
        circle.m_radius = 0.25F;
        b2Body* body = world.CreateBody(&definition);
        body->CreateFixture(&circle, 1)->GetUserData().pointer = 1;
        return body;
    }

    /// Returns the enters and exits.
    std::vector<Box2DLevel::Event> run(int steps) {
        std::vector<Box2DLevel::Event> events;
        for (int step = 0; step < steps; ++step) {
            level.step();
            std::ranges::copy_if(level.events(), std::back_inserter(events), [](const auto& event) {
                return event.type != Box2DLevel::Event::Type::Stay;
            });
        }
        return events;
    }
};

TEST(Box2DLevels, PlayExactlyAsTheEditorDoes) {
    const Level start = parseLevel(formatLevel(machineShop())).value();
    Arena game(start);
    Playground editor(start);
    for (int step = 0; step < 240; ++step) {
        const Point move = {step < 120 ? 1.0 : -1.0, 0};
        game.level.steer(asVec(move), step % 50 > 30);
        editor.steer({move, step % 50 > 30});
        if (step == 60) {
            game.level.blast({300, 400}, 40);
            editor.blast({{300, 400}, 40});
        }
        game.level.step();
        editor.step();
    }
    int moved = 0;
    for (int i = 0; i < std::ssize(start.objects); ++i) {
        const Body* body = editor.world().findAuthored(start.objects[i].id);
        ASSERT_EQ(game.level.bodyOf(i) != nullptr, body != nullptr);
        if (const std::optional<Box2DLevel::Place> place = game.level.placeOf(i)) {
            EXPECT_EQ((Point{place->at.x, place->at.y}), body->originPose().at) << start.objects[i].id;
            moved += length(body->originPose().at - start.objects[i].center()) > 1 ? 1 : 0;
        }
    }
    EXPECT_GT(moved, 3);
    EXPECT_EQ(game.level.character()->center.x, editor.player()->originPose().at.x);
    EXPECT_EQ(game.terrain.save(), formatLevel(editor.level()));
    EXPECT_EQ(game.level.anchorsOf(0)->first.x, editor.joints().states()[0].onA.x);
}

TEST(Box2DLevels, HaveOnlyWhatWasAskedForAndLeaveNothingBehind) {
    Terrain terrain = terrainOf(with(machineShop(), Rectangle{{900, 0}, 20, 100}));
    b2World world({0, 3});
    {
        Box2DLevel level(world, terrain);
        level.blast({910, 40}, 20);
        level.step();
        EXPECT_TRUE(terrain.at({910, 90}));
        EXPECT_EQ(level.bodyOf(0), nullptr);
        level.addObjects();
        EXPECT_GT(world.GetJointCount(), 5);
        EXPECT_FALSE(level.character());
        level.addCharacter();
        EXPECT_TRUE(level.character());
        EXPECT_EQ(world.GetGravity().y, 3);
    }
    EXPECT_EQ(world.GetBodyCount(), 0);
}

TEST(Box2DLevels, GroundThatTheGameCutsLooseFallsAndARollbackMakesNone) {
    Arena game(with(flatGround(), Rectangle{{500, 0}, 60, 200}));
    const Terrain start = game.terrain;
    game.terrain.dig(boxFrom(490, 100, 570, 110));
    game.run(200);
    ASSERT_EQ(game.level.debris().size(), 1U);
    EXPECT_NEAR(game.level.debris()[0].place.at.y, 310, 1);
    EXPECT_EQ(game.level.debris()[0].art.height, 90);
    EXPECT_FALSE(game.terrain.at({530, 150}));

    b2Body* ball = game.addBall({530, 250});
    const std::vector<Box2DLevel::Event> events = game.run(100);
    EXPECT_NEAR(ball->GetPosition().y * 32, 302, 1.5);
    ASSERT_EQ(events.size(), 1U);
    EXPECT_EQ(events[0].a.kind, Party::Kind::Debris);
    EXPECT_EQ(events[0].b.body, ball);

    game.terrain = start;
    game.run(1);
    EXPECT_EQ(game.level.debris().size(), 1U);
    EXPECT_EQ(game.terrain.checksum(), start.checksum());
    game.level.removeDebris(game.level.debris()[0].id);
    EXPECT_TRUE(game.level.debris().empty());
}

TEST(Box2DLevels, TheGamesBodiesHaveEventsArePushedAndAreUnburied) {
    Arena game(with(flatGround(), thing("crate", Rectangle{{800, 380}, 20, 20})));
    game.run(30);
    b2Body* ball = game.addBall({100, 380});
    ball->SetLinearVelocity({6, 0});
    const std::vector<Box2DLevel::Event> rolling = game.run(100); // over several seams
    ASSERT_EQ(rolling.size(), 1U);
    EXPECT_EQ(rolling[0].a.kind, Party::Kind::Yours);
    EXPECT_EQ(rolling[0].b.kind, Party::Kind::Ground);
    EXPECT_FALSE(game.level.owns(ball->GetFixtureList()));
    EXPECT_TRUE(game.level.owns(game.level.bodyOf(0)->GetFixtureList()));

    const double x = ball->GetPosition().x * 32;
    game.level.push({x, 420}, 30);
    EXPECT_LT(ball->GetLinearVelocity().y, -3);
    game.terrain.build(Stencil::circle({x, 392}, 30), dirt);
    game.run(1);
    EXPECT_FALSE(game.terrain.at({ball->GetPosition().x * 32, ball->GetPosition().y * 32}));
    ball->SetTransform({20, 12}, 0);
    game.run(60);

    game.world.DestroyBody(ball);
    game.level.removeObject(0);
    const std::vector<Box2DLevel::Event> exits = game.run(1);
    ASSERT_EQ(exits.size(), 2U);
    EXPECT_EQ(exits[0].a.object, 0);
    EXPECT_EQ(exits[0].a.body, nullptr);
    EXPECT_EQ(exits[1].a.body, nullptr);
}

TEST(Box2DLevels, TheGamesBodiesWorkSwitchesAndItsListenerHasTheLastWord) {
    Arena game(scripted(
        flatGround(),
        R"({"do": "object.add", "id": "keg", "shape": {"rect": [600, 380, 20, 20]}, "behaviour": "explosive", "fuse": 0}
{"do": "object.add", "id": "plate", "kind": "zone", "shape": {"rect": [80, 390, 40, 10]}, "behaviour": "switch", "targets": ["keg"]})"));
    struct Ghosts : b2ContactListener {
        int begun = 0;
        void BeginContact(b2Contact* /*contact*/) override { ++begun; }
        void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override { contact->SetEnabled(false); }
    } ghosts;
    game.world.SetContactListener(&ghosts);
    const Terrain start = game.terrain;
    const b2Body* ball = game.addBall({100, 370});
    std::vector<int> explosions;
    for (int step = 0; step < 35; ++step) {
        game.level.step();
        explosions.insert(explosions.end(), game.level.explosions().begin(), game.level.explosions().end());
    }
    EXPECT_TRUE(game.level.isSwitchedOn(1));
    EXPECT_THAT(explosions, testing::ElementsAre(0));
    EXPECT_FALSE(game.terrain.at({610, 405}));
    EXPECT_LT(game.terrain.diff(start).size(), 100U);
    EXPECT_GT(ghosts.begun, 1);
    EXPECT_GT(ball->GetPosition().y * 32, 395);
    game.world.SetContactListener(nullptr);
}

} // namespace
} // namespace scarp::test
