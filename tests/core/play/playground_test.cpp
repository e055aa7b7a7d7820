#include "tests/core/play/scene.h"
#include "tests/support/bitmap.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> story(const PlayScene& scene) {
    std::vector<std::string> lines;
    lines.reserve(scene.events.size());
    for (const CollisionEvent& event : scene.events) {
        lines.push_back(fmt::format("{} {} {}", event.a, nameOf(event.type), event.b));
    }
    return lines;
}

TEST(Playground, ACrateFallsWithinTwoStepsHoweverItsSupportGoes) {
    const Object crate = thing("crate", Rectangle{{194, 388}, 12, 12});
    Level tiled = newLevel({1024, 512, 64}).value();
    tiled.layers[0].kind = LayerKind::Tiles;
    const std::vector<std::pair<Level, std::function<void(PlayScene&)>>> ways = {
        {flatGround(),
         [](PlayScene& scene) {
             scene.edit(Circle{{200, 400}, 20}, Ink::erase());
         }},
        {flatGround(),
         [](PlayScene& scene) {
             scene.drill({{200, 410}, 20});
         }},
        {with(tiled, Rectangle{{0, 400}, 1024, 112}), [](PlayScene& scene) {
             scene.edit(Circle{{200, 408}, 2}, Ink::erase());
         }}};
    for (const auto& [level, remove] : ways) {
        PlayScene scene(with(level, crate));
        scene.run(120);
        ASSERT_FALSE(scene.all(Body::Role::Authored)[0]->isAwake());
        const double rest = scene.at().y;
        remove(scene);
        scene.run(2);
        EXPECT_GT(scene.at().y, rest);
    }
}

TEST(Playground, ABlastWakesAndThrowsWhatIsNearAndScorchesTheRim) {
    PlayScene scene(
        with(with(flatGround(), thing("near", Circle{{230, 394}, 6})), thing("far", Circle{{600, 394}, 6})));
    scene.run(120);
    scene.blast({{200, 410}, 24});
    EXPECT_FALSE(scene.particles().all().empty());
    const Paint& paint = *scene.level().layers[0].paint.at({3, 6});
    EXPECT_GT(paint.at({8, 435 - 384}).a, 0);
    EXPECT_EQ(paint.at({8, 445 - 384}).a, 0);
    scene.run(10);
    EXPECT_GT(scene.at(0).x, 240);
    EXPECT_FALSE(scene.all(Body::Role::Authored)[1]->isAwake());
    scene.run(80);
    EXPECT_THAT(scene.particles().all(), IsEmpty());
}

TEST(Playground, ABallThatIsBuriedEndsOnTheNewSurface) {
    for (const ColliderKind kind : {ColliderKind::Outline, ColliderKind::Convex, ColliderKind::Merged}) {
        Level level = with(flatGround(), thing("ball", Circle{{200, 394}, 6}));
        level.settings.colliders = kind;
        PlayScene scene(level);
        scene.run(120);
        scene.edit(Rectangle{{170, 320}, 60, 80}, Ink::fill(2));
        scene.run(60);
        EXPECT_NEAR(scene.at().y, 314, 1) << nameOf(kind);
        EXPECT_NEAR(scene.at().x, 200, 1);
    }
}

TEST(Playground, ABallThatIsBuriedInTheCeilingComesOutInsideTheLevel) {
    PlayScene scene(with(flatGround(), thing("ball", Circle{{200, 20}, 6})));
    scene.edit(Rectangle{{0, 0}, 4096, 64}, Ink::fill(2));
    scene.run(240);
    EXPECT_NEAR(scene.at().y, 394, 1);
}

TEST(Playground, NothingPassesAWallOfOnePixel) {
    for (const double speed : {300, 3840, 50'000}) {
        Level level = with(newLevel({512, 2100, 64}).value(), Rectangle{{255, 0}, 1, 2100});
        level.settings.gravity = {};
        for (int i = 0; i < 100; ++i) {
            const Point at = {100 + i * 0.61, 32 + 20.0 * i}; // some of them on the seams of chunks
            Object shot =
                thing(std::to_string(i), i % 2 == 0 ? ObjectShape(Circle{at, 2}) : Rectangle{at, 4, 4});
            shot.velocity = {speed, 0};
            level = with(level, shot);
        }
        PlayScene scene(level);
        scene.run(40);
        EXPECT_GE(std::ranges::count_if(scene.events,
                                        [](const auto& event) {
                                            return event.type == EventType::Enter && event.b == "terrain";
                                        }),
                  100);
        for (const Body* body : scene.all(Body::Role::Authored)) {
            EXPECT_LT(body->pose().at.x, 255) << body->object.id << " at " << speed;
        }
    }
}

TEST(Playground, RubberBouncesABallButNotACrateThatIsWedgedInIt) {
    Object crate = thing("crate", Rectangle{{300, 300}, 40, 40});
    crate.velocity = {20, 200};
    Level level = with(with(flatGround(), Rectangle{{0, 200}, 1024, 220}, Ink::fill(5)),
                       Rectangle{{0, 0}, 200, 400}, Ink::erase());
    PlayScene scene(with(with(with(level, Rectangle{{290, 301}, 60, 38}, Ink::erase()), crate),
                         thing("ball", Circle{{100, 294}, 6})));
    double highestAfterBounce = 400;
    for (int step = 0; step < 110; ++step) {
        scene.run(1);
        highestAfterBounce = step > 50 ? std::min(highestAfterBounce, scene.at(1).y) : highestAfterBounce;
    }
    EXPECT_NEAR(394 - highestAfterBounce, 100 * 0.85 * 0.85, 5);
    EXPECT_LT(length(scene.all(Body::Role::Authored)[0]->velocity()), 5);
}

TEST(Playground, DrillingEveryStepBesideABallLeavesItWhereItIs) {
    PlayScene scene(with(flatGround(), thing("ball", Circle{{200, 394}, 6})));
    for (int step = 0; step < 200; ++step) {
        scene.drill({{220 + step * 0.2, 398 + step * 0.2}, 10});
        scene.run(1);
    }
    EXPECT_LT(length(scene.at() - Point{200, 393.6}), 1);
    EXPECT_THAT(story(scene), ElementsAre("ball enter terrain"));
}

TEST(Playground, WhatLeavesOrSinksIsRetiredButNotWhatIsThrownUp) {
    Level level = with(newLevel({256, 256, 64}).value(), thing("sinker", Circle{{50, 50}, 5}));
    level.settings.waterLine = 100;
    for (const Point velocity : {Point{900, -200}, Point{0, -700}}) {
        Object thrown = thing(velocity.x > 0 ? "aside" : "up", Circle{{200, 30 - velocity.x / 50}, 5});
        thrown.velocity = velocity;
        level = with(level, thrown);
    }
    PlayScene scene(level);
    scene.run(130);
    EXPECT_THAT(scene.retired(), ElementsAre("aside", "sinker"));
    EXPECT_LT(scene.at().y, -500);
}

TEST(Objects, FixturesMatchTheirShapes) {
    Object ramp = thing(
        "cup",
        Polygon{
            {{100, 100}, {110, 100}, {110, 150}, {190, 150}, {190, 100}, {200, 100}, {200, 160}, {100, 160}}},
        BodyType::Static);
    Object plank = thing("plank", Rectangle{{460, 195}, 80, 10}, BodyType::Static);
    plank.angle = 90;
    PlayScene scene(with(with(with(with(flatGround(), ramp), plank), thing("a", Circle{{150, 50}, 6})),
                         thing("b", Rectangle{{496, 100}, 8, 8})));
    scene.run(200);
    EXPECT_NEAR(scene.at(2).y, 144, 1); // inside the cup, not on its hull
    EXPECT_NEAR(scene.at(3).y, 156, 1);
}

TEST(Objects, SliversAndSpecksDoNotUpsetBox2d) {
    for (const double scale : {1.0, limits::pixelsPerMeter}) {
        Level level = flatGround();
        level.settings.pixelsPerMeter = scale;
        for (const ObjectShape& shape :
             {ObjectShape(Circle{{50, 390}, 0.5}), ObjectShape(Rectangle{{80, 390}, 1, 1}),
              ObjectShape(Rectangle{{-30000, 10}, 65000, 1}),
              ObjectShape(cleanPolygon({{{100, 300}, {900, 301}, {900, 301.01}}}).value()),
              ObjectShape(cleanPolygon({{{100, 200}, {500, 200}, {500, 260}, {499.99, 200.01}}}).value())}) {
            level = with(level, thing(std::to_string(level.objects.size()), shape));
        }
        PlayScene scene(level);
        scene.run(200);
        for (const auto& [serial, body] : scene.world().bodies()) {
            EXPECT_TRUE(std::isfinite(length(body.pose().at) + body.pose().angle)) << body.object.id;
        }
    }
}

TEST(Events, APairEntersOnceStaysAcrossSeamsAndExits) {
    Object ball = thing("ball", Circle{{20, 380}, 6});
    ball.velocity = {200, 0};
    ball.friction = 0;
    PlayScene scene(
        with(with(with(flatGround(), ball), thing("zone", Rectangle{{300, 300}, 50, 100}, BodyType::Sensor)),
             Rectangle{{600, 400}, 424, 112}, Ink::erase()));
    int stays = 0;
    scene.world().events().subscribe([&](const CollisionEvent& event) {
        stays += event.type == EventType::Stay && event.b == "terrain" ? 1 : 0;
    });
    scene.run(200);
    EXPECT_THAT(story(scene),
                ElementsAre("ball enter terrain", "ball enter zone", "ball exit zone", "ball exit terrain"));
    EXPECT_EQ(stays, scene.events[3].step - scene.events[0].step - 1);

    const CollisionEvent& landing = scene.events[0];
    EXPECT_NEAR(landing.point.y, 400, 1);
    EXPECT_EQ(landing.normal, (Point{0, 1}));
    EXPECT_NEAR(landing.impulse, std::numbers::pi * 36 / 1024 * std::sqrt(2 * 9.8 * 14 / 32),
                0.03); // mass times speed
    EXPECT_TRUE(scene.events[1].sensor);
}

TEST(Events, AHandlerMayChangeTheWorldAndUnsubscribe) {
    PlayScene scene(with(flatGround(), thing("mine", Circle{{200, 380}, 6})));
    int calls = 0;
    int subscription = 0;
    subscription = scene.world().events().subscribe([&](const CollisionEvent& event) {
        ++calls;
        scene.world().remove(event.serialA);
        scene.blast({event.point, 30});
        scene.addToy(thing("spark", Circle{event.point, 2}));
        scene.world().events().unsubscribe(subscription);
    });
    scene.run(90);
    EXPECT_EQ(calls, 1);
    EXPECT_LT(scene.solidPixels(), 1024 * 112 - 1000);
    EXPECT_THAT(story(scene),
                ElementsAre("mine enter terrain", "mine exit terrain", "spark#1 enter terrain"));
}

} // namespace
} // namespace scarp::test
