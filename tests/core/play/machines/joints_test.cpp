#include "tests/core/play/machines/rig.h"
#include "tests/support/dice.h"

#include <box2d/b2_body.h>
#include <box2d/b2_world.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr double fullTurn = 2 * std::numbers::pi;

std::string crateOn(std::string_view joint, std::string_view more = "") {
    return fmt::format(
        R"({{"do": "object.add", "id": "crate", "kind": "prop", "shape": {{"rect": [284, 184, 32, 32]}}{}}}
{{"do": "joint.add", "id": "joint", "a": "crate", {}}})",
        more, joint);
}

TEST(Joints, APendulumHasItsPeriodOnAHingeARodAndARope) {
    for (const char* type : {"revolute", "distance", "rope"}) {
        Rig rig(fmt::format(
            R"({{"do": "object.add", "id": "bob", "kind": "prop", "shape": {{"circle": [320, 249, 4]}}}}
{{"do": "joint.add", "type": "{}", "a": "bob", "b": "terrain", "at": [300, 49]}})",
            type));
        const double arm = std::hypot(20, 200);
        EXPECT_NEAR(rig.periodOf([&] { return rig.place("bob").x - 300; }),
                    fullTurn * std::sqrt(arm / Rig::gravity), 0.02)
            << type;
        EXPECT_NEAR(length(rig.place("bob") - Point{300, 49}), arm, 0.3) << type;
    }
}

TEST(Joints, AHingesMotorTurnsAtItsSpeedUnlessItIsTooWeak) {
    Rig rig(crateOn(R"("type": "revolute", "b": null, "speed": 45)"));
    rig.run(120);
    EXPECT_NEAR(rig.angle("crate"), 90, 0.1);

    // The crate weighs 9.8 N, and is held out on an arm of a metre.
    for (const double torque : {9.0, 11.0}) {
        Rig arm(crateOn(fmt::format(
            R"("type": "revolute", "b": null, "at": [268, 200], "speed": 0, "force": {})", torque)));
        arm.run(60);
        EXPECT_EQ(arm.angle("crate") > 5, torque < 9.8);
    }
}

TEST(Joints, AVerySlowMotorDoesNotFallAsleep) {
    Rig rig(crateOn(R"("type": "revolute", "b": null, "speed": -1)"));
    rig.run(300);
    EXPECT_NEAR(rig.angle("crate"), -5, 0.1);
}

TEST(Joints, AHingesLimitsHoldAndCountFromWhereItStarts) {
    Rig rig(crateOn(R"("type": "revolute", "b": null, "at": [200, 200], "lower": -10, "upper": 30)",
                    R"(, "angle": 15)"));
    rig.run(120);
    EXPECT_NEAR(rig.angle("crate"), 45, 2.1);
    rig.apply(R"({"do": "joint.set", "joint": "joint", "motor": true, "speed": -90})");
    rig.run(120);
    EXPECT_NEAR(rig.angle("crate"), 5, 2.1);
}

TEST(Joints, ASliderKeepsToItsAxisItsSpeedAndItsLimit) {
    Rig rig(
        crateOn(R"("type": "prismatic", "b": null, "axis": [3, -4], "speed": 50, "lower": 0, "upper": 100)"));
    rig.run(60);
    EXPECT_LT(length(rig.place("crate") - Point{330, 160}), 0.2);
    rig.run(120);
    EXPECT_LT(length(rig.place("crate") - Point{360, 120}), 0.3);
    EXPECT_NEAR(rig.angle("crate"), 0, 0.01);
}

TEST(Joints, SpringsSagAndSwingAsTheirFrequencySays) {
    const double sag = Rig::gravity / (fullTurn * fullTurn);
    for (const char* joint :
         {R"("type": "distance", "b": "terrain", "at": [300, 49])",
          R"("type": "prismatic", "b": null, "axis": 90)", R"("type": "wheel", "b": null)"}) {
        Rig rig(crateOn(fmt::format(R"({}, "frequency": 1, "damping": 0)", joint)));
        EXPECT_NEAR(rig.periodOf([&] { return rig.place("crate").y - 200 - sag; }), 1, 0.02) << joint;
        rig.apply(R"({"do": "joint.set", "joint": "joint", "damping": 1})");
        rig.run(240);
        EXPECT_NEAR(rig.place("crate").y, 200 + sag, 0.3) << joint;
    }
}

TEST(Joints, ASpringOnAHingeOrAWeldTurnsItBackAtItsFrequency) {
    for (const char* type : {"revolute", "weld"}) {
        Rig rig(crateOn(fmt::format(R"("type": "{}", "b": null, "frequency": 1, "damping": 0)", type)));
        rig.body("crate").rigid.body->SetAngularVelocity(2);
        EXPECT_NEAR(rig.periodOf([&] { return rig.angle("crate"); }), 1, 0.02) << type;
    }
}

TEST(Joints, ARopeIsSlackUpToItsLength) {
    Rig rig(crateOn(R"("type": "rope", "b": "terrain", "at": [300, 49], "length": 250)"));
    rig.run(30);
    EXPECT_NEAR(rig.place("crate").y, 200 + Rig::gravity / 8, 2);
    rig.run(90);
    EXPECT_NEAR(rig.place("crate").y, 299, 0.3);
}

TEST(Joints, ADistanceJointWithLimitsIsFreeBetweenThem) {
    Rig rig(crateOn(R"("type": "distance", "b": null, "at": [300, 300], "lower": 40, "upper": 120)"));
    rig.run(60);
    EXPECT_NEAR(rig.place("crate").y, 260, 0.3);
}

TEST(Joints, AWeldHoldsACantileverAndFeelsItsWeight) {
    Rig rig(crateOn(R"("type": "weld", "b": null, "at": [250, 200])"));
    rig.run(120);
    EXPECT_LT(length(rig.place("crate") - Point{300, 200}), 0.2);
    EXPECT_NEAR(rig.joints().states().at(0).force, 9.8, 0.1);
}

TEST(Joints, AWheelDrivesItsCartAtTheSpeedOfItsRim) {
    Rig rig("", machineShop());
    rig.run(120);
    EXPECT_NEAR(rig.body("cart").velocity().x, 10 * fullTurn * 60 / 360, 0.3);
    EXPECT_NEAR(rig.angle("cart"), 0, 3);
}

TEST(Joints, APulleyAcceleratesAsAtwoodsMachineDoes) {
    for (const double ratio : {1.0, 2.0}) {
        Rig rig(
            R"({"do": "object.add", "id": "other", "kind": "prop", "shape": {"rect": [384, 284, 32, 32]}})"
            "\n" +
            crateOn(
                fmt::format(
                    R"("type": "pulley", "b": "other", "pulleyA": [300, 60], "pulleyB": [400, 60], "ratio": {})",
                    ratio),
                R"(, "density": 3)"));
        rig.run(30);
        const double acceleration = Rig::gravity * (3 - 1 / ratio) / (3 + 1 / (ratio * ratio));
        EXPECT_NEAR(rig.body("crate").velocity().y, acceleration / 2, 0.5);
        EXPECT_NEAR(rig.place("crate").y - 200, ratio * (300 - rig.place("other").y), 0.2);
    }
}

TEST(Joints, OneBreaksAboveItsForceAndNotBelow) {
    Rig strong(crateOn(R"("type": "distance", "b": "terrain", "at": [300, 49], "breakForce": 10.5)"));
    Rig weak(crateOn(R"("type": "distance", "b": "terrain", "at": [300, 49], "breakForce": 9)"));
    strong.run(120);
    weak.run(120);
    EXPECT_THAT(strong.brokenJoints(), IsEmpty());
    EXPECT_THAT(weak.brokenJoints(), ElementsAre("joint: force"));
    EXPECT_NEAR(weak.place("crate").y, 384, 1);
}

TEST(Joints, ADoorThatIsFlushWithItsFrameSwingsUnlessItIsToCollide) {
    for (const bool collides : {false, true}) {
        Rig rig(fmt::format(
            R"({{"do": "object.add", "id": "door", "kind": "prop", "shape": {{"rect": [240, 50, 20, 100]}}, "velocity": [120, 0]}}
{{"do": "joint.add", "type": "revolute", "a": "door", "b": "terrain", "at": [250, 50], "collide": {}}})",
            collides));
        rig.run(30);
        EXPECT_EQ(rig.angle("door") < -25, !collides);
    }
}

TEST(JointsInGround, OneLetsGoWhenItsGroundIsBlastedAway) {
    Rig rig(crateOn(R"("type": "rope", "b": "terrain", "at": [300, 49])"));
    rig.blast({{340, 49}, 20});
    rig.run(60);
    EXPECT_THAT(rig.brokenJoints(), IsEmpty());
    rig.blast({{300, 49}, 20});
    EXPECT_THAT(rig.brokenJoints(), ElementsAre("joint: ground"));
    rig.run(120);
    EXPECT_NEAR(rig.place("crate").y, 384, 1);
}

TEST(JointsInGround, OneWithNoGroundHoldsNothing) {
    Rig rig(crateOn(R"("type": "rope", "b": "terrain", "at": [300, 100])"));
    EXPECT_THAT(rig.brokenJoints(), ElementsAre("joint: ground"));
}

TEST(JointsInGround, APulleyLetsGoWithTheGroundAtEitherWheel) {
    Rig rig("", machineShop());
    rig.edit(Circle{{700, 50}, 10}, Ink::erase());
    EXPECT_THAT(rig.brokenJoints(), ElementsAre("hoist: ground"));
}

TEST(JointsInGround, OneGoesWithAPieceThatIsCutLooseAndThenWithItsFragment) {
    Rig rig(R"({"do": "fill", "layer": "terrain", "material": "dirt", "shape": {"rect": [296, 50, 8, 40]}}
{"do": "fill", "layer": "terrain", "material": "dirt", "shape": {"rect": [240, 90, 120, 20]}})"
            "\n" +
            crateOn(R"("type": "distance", "b": "terrain", "at": [350, 108])"));
    const auto expectHeldByDebris = [&] {
        ASSERT_THAT(rig.brokenJoints(), IsEmpty());
        const JointState state = rig.joints().states().at(0);
        EXPECT_TRUE(
            std::ranges::any_of(rig.debris(), [&](const Body* piece) { return piece->contains(state.onB); }));
        EXPECT_NEAR(length(state.onA - state.onB), std::hypot(50, 92), 0.5);
    };
    rig.edit(Rectangle{{290, 50}, 20, 10}, Ink::erase());
    rig.run(30);
    expectHeldByDebris();
    EXPECT_GT(rig.joints().states().at(0).onB.y, 140);

    rig.drill({rig.debris().at(0)->pose().at, 25});
    rig.run(10);
    EXPECT_GE(rig.debris().size(), 2U);
    expectHeldByDebris();

    rig.drill({rig.joints().states().at(0).onB, 12});
    EXPECT_THAT(rig.brokenJoints(), ElementsAre("joint: ground"));
}

TEST(JointsInGround, APieceThatIsCutLooseHangsFromAStaticHook) {
    Rig rig(R"({"do": "fill", "layer": "terrain", "material": "dirt", "shape": {"rect": [0, 300, 320, 20]}})"
            "\n" +
            crateOn(R"("type": "rope", "b": "terrain", "at": [300, 301])", R"(, "body": "static")"));
    rig.edit(Rectangle{{270, 290}, 10, 40}, Ink::erase());
    rig.run(180);
    EXPECT_LT(rig.debris().at(0)->pose().at.y, 320);
}

TEST(Joints, AnEditInPlayLeavesOtherJointsAloneAndMendsItsOwn) {
    Rig rig("", machineShop());
    rig.edit(Circle{{460, 50}, 10}, Ink::erase());
    rig.edit(Circle{{460, 45}, 6}, Ink::fill(0));
    rig.run(60);
    const Point bob = rig.place("bob");
    rig.apply(R"({"do": "object.delete", "object": "weight"})");
    EXPECT_THAT(rig.brokenJoints(), ElementsAre("cord: ground"));
    EXPECT_EQ(rig.place("bob"), bob);
    rig.apply(R"({"do": "object.move", "object": "lamp", "by": [0, 1]})");
    EXPECT_THAT(rig.brokenJoints(), IsEmpty());
    EXPECT_EQ(rig.joints().states().size(), rig.level().joints.size());
}

TEST(Chains, OneHoldsAHeavyBallWithLittleStretch) {
    Rig rig(
        R"({"do": "object.add", "id": "ball", "kind": "prop", "shape": {"circle": [450, 250, 24]}, "density": 8}
{"do": "chain.add", "kind": "chain", "from": [300, 49], "to": [450, 250], "slack": 0})");
    double furthest = 0;
    double leftmost = 450;
    for (int step = 0; step < 300; ++step) {
        rig.run(1);
        furthest = std::max(furthest, length(rig.place("ball") - Point{300, 49}));
        leftmost = std::min(leftmost, rig.place("ball").x);
    }
    EXPECT_LT(furthest, 1.02 * std::hypot(150, 201));
    EXPECT_LT(leftmost, 180);
}

TEST(Chains, TheCharacterCrossesABridgeWhichFallsWhenABankIsBlasted) {
    Rig rig(R"({"do": "erase", "layer": "terrain", "shape": {"rect": [200, 400, 300, 112]}}
{"do": "object.add", "kind": "spawn", "at": [150, 386]}
{"do": "chain.add", "kind": "bridge", "from": [180, 404], "to": [520, 404]})");
    rig.steer({{1, 0}});
    rig.run(200);
    EXPECT_GT(rig.soles().x, 560);
    EXPECT_THAT(rig.deaths(), IsEmpty());
    rig.blast({{200, 404}, 16});
    rig.run(180);
    EXPECT_EQ(rig.brokenJoints().at(0).substr(rig.brokenJoints()[0].find(':')), ": ground");
    EXPECT_GT(rig.place(rig.level().objects[rig.level().objects.size() - 3].id).y, 440);
}

/// From one end of a range or the other, or anywhere between on a scale of powers.
double extremeIn(Dice& dice, double low, double high) {
    if (dice.chance(0.4)) {
        return dice.chance(0.5) ? low : high;
    }
    const double size = std::pow(10, dice.real(-3, std::log10(high)));
    return std::clamp(low < 0 && dice.chance(0.5) ? -size : size, low, high);
}

Level levelOfExtremes(Dice& dice) {
    Level level = flatGround();
    level.settings.pixelsPerMeter = extremeIn(dice, 1, limits::pixelsPerMeter);
    level.settings.gravity = {0, extremeIn(dice, -1000, 1000)};
    level.settings.borders = Borders::Closed;
    for (int i = 0; i < 4; ++i) {
        Object object =
            thing(fmt::format("o{}", i),
                  Rectangle{dice.point({0, 0, 1024, 400}), extremeIn(dice, 1, 600), extremeIn(dice, 1, 600)},
                  dice.chance(0.8) ? BodyType::Dynamic : BodyType::Kinematic);
        object.density = extremeIn(dice, 0.001, 10'000);
        object.fixedRotation = dice.chance(0.2);
        object.kinematics.spin = extremeIn(dice, -3600, 3600);
        level = with(level, object);
    }
    for (int i = 0; i < 6; ++i) {
        Joint joint;
        Joint::fields(joint, [&]<class T>(const char*, T& field, const FieldInfo& info = {}) {
            if constexpr (std::is_same_v<T, double>) {
                field = dice.chance(0.6) ? extremeIn(dice, info.range.low, info.range.high) : field;
            } else if constexpr (std::is_same_v<T, Point>) {
                const double far = dice.chance(0.2) ? info.range.high : 500;
                field = {extremeIn(dice, -far, far), extremeIn(dice, -far, far)};
            } else if constexpr (std::is_same_v<T, bool>) {
                field = dice.chance(0.5);
            }
        });
        joint.id = fmt::format("j{}", i);
        joint.type = static_cast<JointType>(dice.integer(0, 6));
        joint.a = fmt::format("o{}", dice.integer(0, 3));
        joint.b = dice.chance(0.7) ? fmt::format("o{}", dice.integer(0, 3)) : "";
        joint.breakForce = 0;
        level.joints.set(level.joints.size(), joint);
    }
    return level;
}

TEST(Joints, NoSettingsMakeBox2dAbortOrGiveNumbersThatAreNotFinite) {
    for (int seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        PlayScene scene(levelOfExtremes(dice));
        scene.toys.press({Toy::Ball, {500, 300}});
        for (int step = 0; step < 60; ++step) {
            scene.run(1);
            for (const JointState& state : scene.joints().states()) {
                ASSERT_TRUE(std::isfinite(state.force + length(state.onA) + length(state.onB)))
                    << seed << " " << step;
            }
            for (b2Body* body = scene.world().box2d().GetBodyList(); body != nullptr;
                 body = body->GetNext()) {
                ASSERT_TRUE(body->GetPosition().IsValid() && body->GetLinearVelocity().IsValid())
                    << seed << " " << step;
            }
        }
    }
}

} // namespace
} // namespace scarp::test
