#include "core/play/parts/queries.h"
#include "tests/core/play/scene.h"
#include "tests/support/crowds.h"
#include "tests/support/play_levels.h"

#include <box2d/box2d.h>
#include <gmock/gmock.h>

#include <set>

namespace scarp::test {
namespace {

/// The most that Box2D has had to deal with in any step.
struct Workload {
    int contacts = 0;
    int bodyFixtures = 0;
};

Workload runAndCount(PlayScene& scene, int steps) {
    Workload most;
    for (int step = 0; step < steps; ++step) {
        scene.run(1);
        int fixtures = 0;
        for (const auto& [serial, body] : scene.world().bodies()) {
            for (const b2Fixture* each = body.rigid.body->GetFixtureList(); each != nullptr;
                 each = each->GetNext()) {
                ++fixtures;
            }
        }
        most.contacts = std::max(most.contacts, scene.world().box2d().GetContactCount());
        most.bodyFixtures = std::max(most.bodyFixtures, fixtures);
    }
    return most;
}

TEST(LazyContacts, RingsInAPileHaveAFewContactsEachAndStayApart) {
    PlayScene scene(playLevel("rings"));
    const Workload most = runAndCount(scene, 400);
    EXPECT_LT(most.contacts, 100 * 10);
    EXPECT_LT(most.bodyFixtures, 100 * 12);
    const std::vector<const Body*> rings = scene.all(Body::Role::Authored);
    ASSERT_EQ(rings.size(), 100U);
    for (const Body* ring : rings) {
        EXPECT_LT(ring->pose().at.y, 480 - 15);
        for (const Body* other : rings) {
            ASSERT_TRUE(ring == other || length(ring->pose().at - other->pose().at) > 31);
        }
    }
}

TEST(LazyContacts, RingsThatStartInOnePlaceHaveContactsInProportion) {
    Level level = flatGround();
    for (int i = 0; i < 40; ++i) {
        level = with(level, thing(std::to_string(i), ringAt({300 + 0.1 * i, 300}, 30, 20)));
    }
    PlayScene scene(level);
    EXPECT_LT(runAndCount(scene, 3).contacts, 40 * 64);
}

TEST(LazyContacts, AHoopThatStartsInRoughGroundHasFewContacts) {
    PlayScene scene(playLevel("hoop"));
    EXPECT_LT(runAndCount(scene, 120).contacts, 80);
    EXPECT_THAT(scene.retired(), testing::IsEmpty());
}

TEST(LazyContacts, AHeapOfRaggedDebrisOnlyHasFixturesWhereItTouches) {
    PlayScene scene(quarry());
    cutUpQuarry(scene);
    int parts = 0;
    for (const Body* piece : scene.debris()) {
        parts += piece->parts.count();
    }
    ASSERT_GT(parts, 10'000);
    const Workload most = runAndCount(scene, 200);
    EXPECT_GT(most.contacts, 200);
    EXPECT_LT(most.contacts, 1500);
    EXPECT_LT(most.bodyFixtures, 2000);
    EXPECT_EQ(scene.debris().size(), Playground::maxDebris);
}

TEST(LazyContacts, ACrateTurnsLazyBeforeItReachesDitherAndLandsOnIt) {
    PlayScene scene(crateOverDither());
    const Body& crate = *scene.all(Body::Role::Authored)[0];
    const double mass = crate.mass();
    EXPECT_FALSE(crate.parts.isLazy());
    EXPECT_LT(runAndCount(scene, 240).contacts, 100);
    EXPECT_TRUE(crate.parts.isLazy());
    EXPECT_EQ(crate.mass(), mass);
    EXPECT_NEAR(scene.at().y, 300, 1);
    EXPECT_FALSE(crate.isAwake());
}

bool anyPartsTouch(const Body& a, const Body& b) {
    for (int i = 0; i < a.parts.count(); ++i) {
        for (int j = 0; j < b.parts.count(); ++j) {
            const std::optional<Touch> touch = findTouch(a.parts.shape(i), a.rigid.body->GetTransform(),
                                                         b.parts.shape(j), b.rigid.body->GetTransform());
            // Near a corner, Box2D's test of polygons reaches a little further than their bounds.
            if (touch && touch->depth > 2 * b2_linearSlop) {
                return true;
            }
        }
    }
    return false;
}

TEST(LazyContacts, AllBodiesThatTouchGiveAnEvent) {
    Level level = with(with(flatGround(), Rectangle{{100, 0}, 10, 400}), Rectangle{{200, 0}, 10, 400});
    for (int i = 0; i < 9; ++i) {
        const Point at = toPoint({135 + i % 2 * 37, 370 - 24 * i});
        const std::array<ObjectShape, 3> shapes = {
            ringAt(at, 15, 10), ParametricShape{ParametricShape::Form::Star, at, {34, 34}, 7, 5},
            Circle{at, 12}};
        level = with(level, thing(std::to_string(i), shapes[i % 3]));
    }
    PlayScene scene(level);
    std::size_t checked = 0;
    for (int round = 0; round < 20; ++round) {
        scene.run(9);
        std::set<std::pair<Serial, Serial>> missing;
        for (const auto& [serial, body] : scene.world().bodies()) {
            for (const auto& [otherSerial, other] : scene.world().bodies()) {
                if (serial < otherSerial && anyPartsTouch(body, other)) {
                    missing.emplace(serial, otherSerial);
                }
            }
        }
        checked += missing.size();
        scene.run(1);
        for (const CollisionEvent& event : scene.world().events().touching()) {
            missing.erase({event.serialA, event.serialB});
        }
        EXPECT_THAT(missing, testing::IsEmpty());
    }
    EXPECT_GT(checked, 20U);
}

TEST(LazyContacts, AHoopIsHollow) {
    Level level = with(flatGround(), thing("hoop", ringAt({200, 200}, 40, 34)));
    level =
        with(with(level, thing("ball", Circle{{200, 200}, 6})), thing("hung", ringAt({500, 200}, 40, 34)));
    PlayScene scene(with(level, Circle{{500, 210}, 4}));
    scene.run(400);
    EXPECT_NEAR(scene.at(0).y, 360, 1);
    EXPECT_NEAR(length(scene.at(1) - scene.at(0)), 34 - 6, 1);
    EXPECT_NEAR(length(scene.at(2) - Point{500, 210}), 34 - 4, 1.5);
}

TEST(LazyContacts, AHoopSleepsWithoutAnExitAndWakesWhenTheGroundChanges) {
    const Level level = with(flatGround(), thing("hoop", ringAt({200, 355}, 40, 34)));
    PlayScene scene(with(level, thing("zone", Rectangle{{100, 345}, 200, 200}, BodyType::Sensor)));
    const Body& hoop = *scene.all(Body::Role::Authored)[0];
    scene.run(300);
    ASSERT_FALSE(hoop.isAwake());
    ASSERT_EQ(scene.events.size(), 2U);
    EXPECT_EQ(scene.events[0].b, "zone");
    EXPECT_EQ(scene.events[1].b, "terrain");

    scene.edit(Circle{scene.at() + Point{41, 0}, 3}, Ink::fill(0)); // beside a part that has no fixture
    EXPECT_TRUE(hoop.isAwake());
    scene.run(300);
    scene.edit(Rectangle{{0, 300}, 1024, 130}, Ink::erase());
    scene.run(90);
    EXPECT_NEAR(scene.at().y, 390, 1);
}

TEST(LazyContacts, TheCharacterStandsOnALazyBodyAndTheHandGrabsIt) {
    const ParametricShape slab = {ParametricShape::Form::RoundedBox, {100, 340}, {200, 60}, 12};
    PlayScene scene(with(flatGround(), thing("slab", slab)));
    ASSERT_TRUE(scene.all(Body::Role::Authored)[0]->parts.isLazy());
    scene.spawn({200, 250});
    scene.run(120);
    EXPECT_NEAR(scene.player()->originPose().at.y + 14, 339.5, 0.5);
    EXPECT_TRUE(scene.character()->isGrounded());
    scene.toys.press({Toy::Drag, {280, 350}});
    EXPECT_TRUE(scene.toys.grip());
}

} // namespace
} // namespace scarp::test
