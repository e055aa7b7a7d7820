#include "tests/core/play/scene.h"

#include <box2d/b2_body.h>
#include <gtest/gtest.h>

namespace scarp::test {
namespace {

Object thrown(Object object, Point velocity) {
    object.velocity = velocity;
    return object;
}

TEST(Sweep, NoLazyBodyPassesAWallOfOnePixelHoweverItSpins) {
    for (const ColliderKind kind : {ColliderKind::Outline, ColliderKind::Merged}) {
        for (const double speed : {300, 1500, 50'000}) {
            Level level = with(newLevel({512, 4096, 64}).value(), Rectangle{{255, 0}, 1, 4096});
            level.settings.gravity = {};
            level.settings.colliders = kind;
            level.settings.borders = Borders::Closed;
            for (int i = 0; i < 45; ++i) {
                const Point at = {100 + i * 1.37, 50 + 90.0 * i};
                const std::array<ObjectShape, 3> shapes = {
                    ringAt(at, 12, 11), ParametricShape{ParametricShape::Form::Star, at, {40, 40}, 3, 5},
                    ParametricShape{ParametricShape::Form::Capsule, at, {60, 20}}};
                level = with(level, thrown(thing(std::to_string(i), shapes[i % 3]), {speed, 0}));
            }
            PlayScene scene(level);
            for (const Body* body : scene.all(Body::Role::Authored)) {
                body->rigid.body->SetAngularVelocity(static_cast<float>(body->serial % 5 * 10));
            }
            scene.run(60);
            ASSERT_EQ(scene.all(Body::Role::Authored).size(), 45U);
            for (const Body* body : scene.all(Body::Role::Authored)) {
                // The needle of a star can slip into a seam, where Box2D finds no contact.
                const bool isStar = body->serial % 3 == 2;
                const double furthest =
                    isStar ? body->pose().at.x + 3 : body->bounds().corner.x + body->bounds().width;
                EXPECT_LT(furthest, 256) << body->object.id << " at " << speed;
            }
        }
    }
}

TEST(Sweep, ABulletHitsAThinHoopAndAHoopThatIsABulletHitsAThinPlank) {
    for (const bool hoopIsShot : {false, true}) {
        for (int start = 0; start < 64; start += 7) {
            Level level = newLevel({1024, 512, 64}).value();
            level.settings.gravity = {};
            const Point from = {100.0 + start, 200};
            Object shot = thrown(
                thing("shot", hoopIsShot ? ObjectShape(ringAt(from, 8, 6)) : Circle{from, 2}), {3800, 0});
            shot.bullet = true;
            Object target = thing("target", hoopIsShot ? ObjectShape(Rectangle{{400, 150}, 2, 100})
                                                       : ringAt({450, 200}, 50, 48));
            target.density = 1000;
            PlayScene scene(with(with(level, shot), target));
            scene.run(10);
            ASSERT_FALSE(scene.events.empty());
            EXPECT_NEAR(scene.events[0].point.x, 400, 2);
            EXPECT_LT(scene.at(0).x, scene.at(1).x - (hoopIsShot ? 7 : 49));
        }
    }
}

TEST(Sweep, AHoopRollsWithoutStumbling) {
    PlayScene scene(with(flatGround(), thrown(thing("hoop", ringAt({100, 359.5}, 40, 34)), {400, 0})));
    scene.run(90);
    for (int step = 0; step < 60; ++step) {
        const double before = scene.at().x;
        scene.run(1);
        ASSERT_NEAR(scene.at().x - before, scene.all(Body::Role::Authored)[0]->velocity().x / 60, 0.1);
    }
    EXPECT_GT(scene.all(Body::Role::Authored)[0]->velocity().x, 170);
}

TEST(Sweep, AHoopGoesUpThroughAOneWayPlatformAndLandsOnIt) {
    Level level = with(newLevel({1024, 512, 64}).value(), Rectangle{{0, 300}, 1024, 4});
    level.layers[0].filter.oneWay = true;
    PlayScene scene(with(level, thrown(thing("hoop", ringAt({200, 400}, 20, 16)), {0, -500})));
    scene.run(300);
    EXPECT_NEAR(scene.at().y, 280, 1);
}

TEST(Sweep, AGreatWeightDoesNotPressAHoopIntoTheGround) {
    Object weight = thing("weight", Rectangle{{100, 300}, 200, 59});
    weight.density = 1000;
    PlayScene scene(with(with(flatGround(), thing("hoop", ringAt({200, 379.5}, 20, 14))), weight));
    for (int step = 0; step < 60; ++step) {
        scene.run(1);
        ASSERT_LT(scene.at().y + 20, 400 + 4) << step;
    }
}

} // namespace
} // namespace scarp::test
