#include "core/editor/overlays/character_overlays.h"
#include "core/editor/play/play_mode.h"
#include "core/editor/play/simulation.h"
#include "tests/core/play/machines/rig.h"
#include "tests/support/tile_maps.h"

namespace scarp::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const std::string withSpawn = R"({"do": "object.add", "id": "start", "kind": "spawn", "at": [100, 386]})"
                              "\n";

void hold(Rig& rig, Controls controls, int steps) {
    rig.steer(controls);
    rig.run(steps);
}

TEST(Behaviours, AHazardSendsTheCharacterBackToItsLastCheckpoint) {
    for (const char* body : {"sensor", "static"}) {
        Rig rig(
            withSpawn +
            fmt::format(
                R"({{"do": "object.add", "id": "flag", "kind": "zone", "behaviour": "checkpoint", "shape": {{"rect": [190, 340, 20, 60]}}}}
{{"do": "object.add", "behaviour": "hazard", "body": "{}", "shape": {{"rect": [300, 395, 40, 5]}}}})",
                body));
        for (rig.steer({{1, 0}}); rig.deaths().empty() && rig.steps() < 300;) {
            rig.run(1);
        }
        ASSERT_EQ(rig.deaths().size(), 1U);
        EXPECT_NEAR(rig.deaths()[0].x, 295, 6);
        hold(rig, {}, 60);
        EXPECT_LT(length(rig.soles() - Point{200, 400}), 1);
        EXPECT_EQ(rig.checkpoint(), "flag");
    }
}

void expectToClimbLadderAt100(Rig& rig, double top, double floor) {
    hold(rig, {{0, -1}, true}, 20); // the key that climbs also jumps
    hold(rig, {}, 2);
    const double halfway = rig.soles().y;
    EXPECT_NEAR(halfway, floor - 31, 3);
    rig.run(30);
    EXPECT_NEAR(rig.soles().y, halfway, 0.01);
    hold(rig, {{0, -1}, true}, 120);
    hold(rig, {}, 30);
    EXPECT_NEAR(rig.soles().y, top, 0.5);
    EXPECT_EQ(rig.character()->jumps(), 0);
    hold(rig, {{0, 1}}, 120);
    EXPECT_NEAR(rig.soles().y, floor, 0.5);
}

TEST(Behaviours, TheCharacterClimbsALadderThroughAOneWayPlatformAndBack) {
    Rig rig(withSpawn +
            R"({"do": "object.add", "kind": "zone", "role": "ladder", "shape": {"rect": [90, 280, 20, 120]}}
{"do": "layer.add", "id": "planks", "oneWay": true}
{"do": "fill", "layer": "planks", "material": "dirt", "shape": {"rect": [0, 280, 200, 6]}})");
    expectToClimbLadderAt100(rig, 280, 400);

    hold(rig, {{0, -1}}, 20);
    hold(rig, {{1, 0}, true}, 20);
    EXPECT_EQ(rig.character()->jumps(), 1);
    EXPECT_FALSE(rig.character()->isClimbing());
}

TEST(Behaviours, TheCharacterClimbsAShaftOfItsOwnWidth) {
    for (const double aside : {-6.0, -2.5, -0.3, 0.0, 0.7, 3.0, 6.0}) {
        Rig rig(fmt::format(R"({{"do": "object.add", "kind": "spawn", "shape": {{"rect": [{}, 372, 16, 28]}}}}
{{"do": "object.add", "kind": "zone", "role": "ladder", "shape": {{"rect": [96, 272, 16, 128]}}}}
{{"do": "fill", "material": "rock", "shape": {{"rect": [0, 272, 96, 64]}}}}
{{"do": "fill", "material": "rock", "shape": {{"rect": [112, 272, 400, 64]}}}})",
                            96 + aside));
        hold(rig, {{0, -1}}, 240);
        EXPECT_NEAR(rig.soles().y, 272, 1) << aside;
    }
}

TEST(Behaviours, TilesAreLaddersAndHazards) {
    const std::string tiles =
        R"({"do": "tileset.tile", "tileset": "cave", "tiles": [20], "behaviour": "ladder"}
{"do": "tileset.tile", "tileset": "cave", "tiles": [21], "behaviour": "hazard"}
{"do": "tileset.tile", "tileset": "cave", "tiles": [63], "behaviour": "hazard", "collision": "none"}
{"do": "tiles.put", "tileset": "cave", "at": [0, 11], "rows": [[1, 1, 21, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]}
{"do": "tiles.put", "tileset": "cave", "at": [6, 6], "rows": [[20], [20], [20], [20], [20]]}
{"do": "tiles.put", "tileset": "cave", "at": [12, 10], "rows": [[63]], "flipX": true}
{"do": "object.add", "kind": "spawn", "at": [100, 162]})";
    Rig rig(tiles, caveLevel());
    expectToClimbLadderAt100(rig, 96, 176);
    for (const double direction : {-1, 1}) {
        Rig walk(tiles, caveLevel());
        hold(walk, {{direction, 0}}, 45);
        ASSERT_FALSE(walk.deaths().empty());
        EXPECT_NEAR(walk.deaths()[0].x, direction < 0 ? 56 : 194,
                    3); // the art is in the right half of its cell
    }
}

TEST(Behaviours, AnImpactIsTheSpeedAtWhichTwoThingsMeet) {
    const std::string keg =
        R"({"do": "object.add", "id": "keg", "kind": "prop", "role": "explosive", "shape": {"rect": [292, 380, 16, 20]}}
)";
    Rig squeezed(
        keg +
        R"({"do": "object.add", "kind": "prop", "shape": {"rect": [276, 322, 48, 48]}, "density": 20})");
    squeezed.run(90);
    EXPECT_THAT(squeezed.explosions(), IsEmpty());

    Rig sliding(keg + R"({"do": "fill", "material": "dirt", "shape": {"rect": [400, 300, 40, 100]}}
{"do": "object.set", "object": "keg", "velocity": [600, 0], "friction": 0})");
    sliding.run(30);
    EXPECT_EQ(sliding.explosions().size(), 1U);
}

TEST(Behaviours, AKinematicBodyWorksASwitchThatNamesItAndAnOpenedBeamDropsItsLamp) {
    Rig rig(R"({"do": "path.add", "id": "route", "points": [[100, 200], [300, 200]]}
{"do": "object.add", "id": "ferry", "body": "kinematic", "shape": {"rect": [90, 195, 20, 10]}, "path": "route", "speed": 120}
{"do": "object.add", "id": "beam", "shape": {"rect": [480, 100, 40, 8]}}
{"do": "object.add", "id": "lamp", "kind": "prop", "shape": {"circle": [500, 180, 8]}}
{"do": "joint.add", "id": "cord", "type": "rope", "a": "lamp", "b": "beam"}
{"do": "object.add", "kind": "zone", "role": "switch", "shape": {"rect": [200, 180, 10, 40]}, "triggeredBy": "ferry", "targets": ["beam"]})");
    rig.run(30);
    EXPECT_THAT(rig.brokenJoints(), IsEmpty());
    rig.run(30);
    EXPECT_THAT(rig.brokenJoints(), ElementsAre("cord: body"));
}

TEST(Behaviours, TheCharacterPassesThroughARope) {
    Rig rig(withSpawn + R"({"do": "chain.add", "kind": "rope", "from": [200, 48], "to": [200, 402]})");
    rig.steer({{1, 0}, false});
    rig.run(120);
    EXPECT_GT(rig.soles().x, 300);
}

TEST(Behaviours, AMachineStartsAfreshAsAWholeWhenAPartIsEdited) {
    Rig rig(R"({"do": "object.add", "id": "chassis", "kind": "prop", "shape": {"rect": [100, 100, 60, 10]}}
{"do": "object.add", "id": "wheel", "kind": "prop", "shape": {"circle": [110, 115, 8]}}
{"do": "joint.add", "type": "wheel", "a": "wheel", "b": "chassis"})");
    rig.run(40);
    rig.apply(R"({"do": "object.set", "object": "chassis", "color": "#ff0000"})");
    EXPECT_LT(length(rig.place("wheel") - Point{110, 115}), 0.01);
}

TEST(Behaviours, ExplosivesGoOffOnAHardImpactAndInAChain) {
    const auto kegsUnder = [](int height) {
        return fmt::format(
            R"({{"do": "type.add", "id": "keg", "kind": "prop", "role": "explosive", "shape": {{"circle": [0, 0, 8]}}, "impactSpeed": 200}}
{{"do": "object.add", "id": "first", "type": "keg", "at": [300, {}]}}
{{"do": "object.add", "id": "second", "type": "keg", "at": [345, 392], "body": "static"}}
{{"do": "object.add", "id": "third", "type": "keg", "at": [390, 392], "body": "static"}}
{{"do": "object.add", "id": "far", "type": "keg", "at": [460, 392], "body": "static"}})",
            392 - height);
    };
    Rig gentle(kegsUnder(50)); // 177 px/s
    gentle.run(120);
    EXPECT_THAT(gentle.explosions(), IsEmpty());

    Rig hard(kegsUnder(80)); // 224 px/s
    hard.run(120);
    ASSERT_THAT(hard.explosions(),
                ElementsAre(testing::Field(&Explosion::id, "first"), testing::Field(&Explosion::id, "second"),
                            testing::Field(&Explosion::id, "third")));
    EXPECT_EQ(hard.explosions()[2].step - hard.explosions()[1].step, 7);
    EXPECT_FALSE(hard.has("third"));
    EXPECT_LT(hard.solidPixels(), gentle.solidPixels() - 4000);
}

std::string switchFor(std::string_view mode, std::string_view more = "") {
    return withSpawn +
           fmt::format(R"({{"do": "object.add", "id": "door", "shape": {{"rect": [600, 340, 10, 60]}}}}
{{"do": "object.add", "id": "vase", "kind": "prop", "shape": {{"rect": [600, 330, 10, 10]}}}}
{{"do": "object.add", "id": "rotor", "kind": "prop", "shape": {{"circle": [700, 200, 20]}}}}
{{"do": "joint.add", "id": "motor", "type": "revolute", "a": "rotor", "b": null, "speed": 90, "motor": false}}
{{"do": "object.add", "id": "lamp", "kind": "prop", "shape": {{"circle": [760, 100, 5]}}}}
{{"do": "joint.add", "id": "cord", "type": "rope", "a": "lamp", "b": "terrain", "at": [760, 49]}}
{{"do": "path.add", "id": "up", "points": [[800, 370], [800, 310]]}}
{{"do": "object.add", "id": "gate", "shape": {{"rect": [0, 0, 10, 60]}}, "path": "up", "travel": "once", "running": false}}
{{"do": "object.add", "id": "button", "kind": "zone", "role": "switch", "shape": {{"rect": [130, 390, 40, 10]}}, "switchMode": "{}", "targets": ["door", "motor", "cord", "gate"]{}}})",
                       mode, more);
}

TEST(Behaviours, ASwitchOpensADoorStartsAMotorAndAPathAndLetsARopeGo) {
    Rig rig(switchFor("once"));
    rig.run(90);
    EXPECT_THAT(rig.world().absent(), IsEmpty());
    EXPECT_EQ(rig.angle("rotor"), 0);
    EXPECT_NEAR(rig.place("gate").y, 370, 0.01);

    hold(rig, {{1, 0}}, 120);
    EXPECT_THAT(rig.world().absent(), ElementsAre("door"));
    EXPECT_NEAR(rig.place("vase").y, 395, 1); // it slept on the door
    EXPECT_NEAR(rig.body("rotor").angularVelocity(), std::numbers::pi / 2, 1e-3);
    EXPECT_NEAR(rig.place("gate").y, 310, 0.01);
    EXPECT_THAT(rig.brokenJoints(), ElementsAre("cord: switch"));
}

TEST(Behaviours, ASwitchHoldsOrToggles) {
    Rig held(switchFor("hold"));
    held.toys.press({Toy::Crate, {150, 380}});
    held.run(240);
    EXPECT_NEAR(held.place("gate").y, 310, 0.01); // though the crate sleeps
    held.world().remove(held.all(Body::Role::Toy).at(0)->serial);
    held.run(90);
    EXPECT_NEAR(held.place("gate").y, 370, 0.01);
    EXPECT_THAT(held.world().absent(), IsEmpty());

    Rig toggled(switchFor("toggle"));
    hold(toggled, {{1, 0}}, 60);
    EXPECT_THAT(toggled.world().absent(), ElementsAre("door"));
    hold(toggled, {{-1, 0}}, 80);
    EXPECT_THAT(toggled.world().absent(), IsEmpty());
}

TEST(Behaviours, ASwitchMayWantOneObjectAndOpensAGoal) {
    Rig rig(switchFor("once", R"(, "triggeredBy": "vase")") + R"(
{"do": "object.add", "id": "exit", "kind": "zone", "role": "goal", "shape": {"rect": [900, 340, 20, 60]}}
{"do": "object.set", "object": "button", "targets": ["exit"]})");
    hold(rig, {{1, 0}}, 60);
    EXPECT_THAT(rig.world().absent(), ElementsAre("exit"));
    rig.apply(R"({"do": "object.set", "object": "vase", "at": [150, 380]})");
    rig.run(60);
    EXPECT_THAT(rig.world().absent(), IsEmpty());
}

TEST(Behaviours, AGoalMayWaitForANamedProp) {
    Workspace workspace(scripted(
        flatGround(),
        withSpawn + R"({"do": "object.add", "id": "ball", "kind": "prop", "shape": {"circle": [100, 100, 8]}}
{"do": "object.add", "kind": "zone", "role": "goal", "shape": {"rect": [60, 300, 80, 100]}, "triggeredBy": "ball"})"));
    ASSERT_TRUE(simulate(workspace, 120, ""));
    EXPECT_NEAR(workspace.play->finishedAt.value_or(0), 60 * std::sqrt(2 * 192 / Rig::gravity), 2);
}

TEST(Water, BodiesFloatAsDeepAsTheirDensitySaysOnlyWhereTheLevelAsks) {
    const std::string pool =
        R"({"do": "object.add", "id": "raft", "kind": "prop", "shape": {"rect": [100, 200, 80, 20]}, "density": 0.5, "angle": 20}
{"do": "object.add", "id": "buoy", "kind": "prop", "shape": {"circle": [300, 200, 16]}}
{"do": "object.add", "id": "foam", "kind": "prop", "shape": {"circle": [400, 390, 4]}, "density": 0.001}
{"do": "object.add", "id": "stone", "kind": "prop", "shape": {"circle": [500, 200, 10]}, "density": 3}
{"do": "level.set", "waterLine": 250)";
    Rig rig(pool + R"(, "buoyancy": true})");
    rig.run(600);
    EXPECT_NEAR(rig.place("raft").y, 245, 0.5);
    EXPECT_NEAR(std::remainder(rig.angle("raft"), 180), 0, 1);
    EXPECT_NEAR(rig.place("buoy").y, 250, 0.5);
    EXPECT_NEAR(rig.place("foam").y, 246, 3);
    EXPECT_NEAR(rig.place("stone").y, 390, 1);

    Rig stored(pool + "}");
    stored.run(120);
    EXPECT_EQ(stored.retired().size(), 4U);
}

TEST(Water, TheCharacterSwimsUpDivesAndLeapsOut) {
    Rig rig(withSpawn + R"({"do": "level.set", "waterLine": 300, "buoyancy": true})");
    rig.run(180);
    EXPECT_NEAR(rig.soles().y, 318, 1);
    hold(rig, {{0, 1}}, 120);
    EXPECT_NEAR(rig.soles().y, 400, 1);
    hold(rig, {}, 180);
    hold(rig, {{}, true}, 22);
    EXPECT_LT(rig.soles().y, 260);
    EXPECT_THAT(rig.deaths(), IsEmpty());
}

TEST(CharacterSettings, ItRunsAndJumpsAsTheSpawnPointSays) {
    Rig rig(withSpawn +
            R"({"do": "object.set", "object": "start", "runSpeed": 90, "jumpHeight": 150, "airControl": 0})");
    hold(rig, {{1, 0}}, 30);
    EXPECT_NEAR(rig.player()->velocity().x, 90, 0.01);
    hold(rig, {{1, 0}, true}, 1);
    rig.steer({{-1, 0}, true});
    double highest = 400;
    for (int step = 0; step < 50; ++step) {
        rig.run(1);
        highest = std::min(highest, rig.soles().y);
    }
    EXPECT_NEAR(400 - highest, 150, 0.5);
    EXPECT_NEAR(rig.player()->velocity().x, 90, 0.01);
}

TEST(CharacterSettings, TheOverlayLandsWhereARealJumpDoesAndTheTrailShowsIt) {
    Workspace workspace(
        scripted(flatGround(),
                 withSpawn + R"({"do": "object.set", "object": "start", "runSpeed": 200, "jumpHeight": 60}
{"do": "object.add", "kind": "zone", "role": "hazard", "shape": {"rect": [600, 380, 20, 20]}})"));
    const auto events = simulate(workspace, 165, R"({"do": "play.steer", "move": [1, 0]}
{"step": 30, "do": "play.steer", "move": [1, 0], "jump": true})");
    stopPlay(workspace);
    (void)advance(workspace, 0);
    const Trail& trail = workspace.document.trail;
    ASSERT_EQ(trail.jumps.size(), 1U);
    ASSERT_EQ(trail.deaths.size(), 1U);
    EXPECT_NEAR(trail.deaths[0].x, 594, 4);

    const std::vector<Point> arc = jumpsFrom(workspace, trail.jumps[0])[1];
    const auto landing = std::ranges::find_if(*events, [](const CollisionEvent& event) {
        return event.step > 31 && event.type == EventType::Enter;
    });
    EXPECT_NEAR(arc.back().x, landing->point.x, 8);
    const auto top =
        std::ranges::min_element(trail.steps, {}, [](const Trail::Step& step) { return step.at.y; });
    EXPECT_LT(length(std::ranges::min(arc, {}, &Point::y) - (top->at + Point{0, 14})), 1);
}

} // namespace
} // namespace scarp::test
