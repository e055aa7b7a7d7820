#include "core/io/export/game_export.h"
#include "tests/core/play/machines/rig.h"
#include "tests/support/game.h"

#include <scarp/scarp.h>

namespace scarp::test {
namespace {

using testing::ElementsAre;

/// From the level file, and from exports in two frames.
std::vector<Terrain> shopTerrains() {
    Level level = machineShop();
    std::vector<Terrain> terrains = {terrainOf(level), Terrain::parse(formatExport(level).value()).value()};
    level.exporting.yAxis = YAxis::Up;
    level.exporting.units = Units::Meters;
    terrains.push_back(Terrain::parse(formatExport(level).value()).value());
    return terrains;
}

template <class List>
int placeOfId(const List& items, std::string_view id) {
    return static_cast<int>(std::ranges::find_if(items, [&](const auto& item) { return item.id == id; }) -
                            items.begin());
}

std::string spelledJoint(const JointInfo& joint) {
    std::string words = fmt::format("{} {} {} {} {} {} {}", joint.id, joint.type, joint.a, joint.b,
                                    joint.layer, joint.breakForce, joint.clearance);
    for (const JointDefInfo& def : joint.defs) {
        words +=
            fmt::format("; {} {} {} {}", def.type, def.collideConnected, def.enableLimit, def.enableMotor);
        for (const double number :
             {joint.from.x,       joint.from.y,       joint.at.x,          joint.at.y,
              def.localAnchorA.x, def.localAnchorA.y, def.localAnchorB.x,  def.localAnchorB.y,
              def.localAxisA.x,   def.localAxisA.y,   def.referenceAngle,  def.lower,
              def.upper,          def.motorSpeed,     def.maxMotorForce,   def.frequencyHz,
              def.length,         def.maxLength,      def.groundAnchorA.y, def.groundAnchorB.x,
              def.lengthA,        def.ratio}) {
            words += fmt::format(" {}", std::lround(number * 1000));
        }
    }
    return words;
}

TEST(LibraryMachines, JointsAreTheSameFromALevelAndFromAnyExport) {
    const std::vector<Terrain> terrains = shopTerrains();
    const std::vector<JointInfo>& joints = terrains[0].joints();
    ASSERT_EQ(joints.size(), 10U);
    EXPECT_EQ(joints[0].layer, 0);
    EXPECT_EQ(joints[0].defs.at(0).localAnchorA.x, 100.0 / 32);
    EXPECT_NEAR(joints[0].defs[0].upper, 40 * std::numbers::pi / 180, 1e-9);
    EXPECT_EQ(joints.back().defs.at(1).type, "weld");
    for (const Terrain& terrain : terrains) {
        for (std::size_t i = 0; i < joints.size(); ++i) {
            EXPECT_EQ(spelledJoint(terrain.joints().at(i)), spelledJoint(joints[i]));
        }
    }
}

TEST(LibraryMachines, BehavioursAndSettingsArePlainData) {
    for (const Terrain& terrain : shopTerrains()) {
        const std::vector<ObjectInfo>& objects = terrain.objects();
        const BehaviourInfo& button = objects[placeOfId(objects, "button")].behaviour;
        EXPECT_EQ(button.kind + " " + button.switchMode, "switch toggle");
        EXPECT_THAT(button.targetObjects, ElementsAre(placeOfId(objects, "door")));
        EXPECT_THAT(button.targetJoints, ElementsAre(placeOfId(terrain.joints(), "motor")));
        EXPECT_EQ(objects[placeOfId(objects, "dock")].behaviour.triggeredBy, placeOfId(objects, "cart"));
        EXPECT_EQ(objects[placeOfId(objects, "keg")].behaviour.blastRadius, 40);
        EXPECT_EQ(objects[placeOfId(objects, "saw")].motion.value().spin, -90);
        EXPECT_EQ(std::pair(objects[0].character.value().runSpeed, objects[0].character->jumpHeight),
                  std::pair(120.0, 70.0));
        EXPECT_EQ(terrain.waterDensity(), 2);
        EXPECT_TRUE(terrain.hasShelter());
    }
}

TEST(LibraryMachines, ALiftIsWherePlayHasIt) {
    const Terrain terrain = shopTerrains().back();
    Rig rig("", machineShop());
    for (int i = 0; i < 12; ++i) {
        rig.run(50);
        const Vec2 at = terrain.centerAt(placeOfId(terrain.objects(), "lift"), rig.steps() / 60.0);
        EXPECT_LT(length(rig.place("lift") - Point{at.x, at.y}), 0.02);
    }
    EXPECT_EQ(terrain.centerAt(0, 5).x, 30);
}

TEST(LibraryMachines, CHasThemToo) {
    const std::string text = formatExport(machineShop()).value();
    scarp_terrain* terrain = nullptr;
    ASSERT_EQ(scarp_parse(text.data(), text.size(), &terrain), SCARP_OK);
    const std::unique_ptr<scarp_terrain, void (*)(scarp_terrain*)> owner(terrain, scarp_free);
    const auto sized = []<class T>(T value) {
        value.size = sizeof value;
        return value;
    };
    const std::vector<ObjectInfo> objects = shopTerrains()[0].objects();
    const int lift = placeOfId(objects, "lift");

    scarp_joint joint = sized(scarp_joint());
    scarp_joint_def def = sized(scarp_joint_def());
    ASSERT_EQ(scarp_get_joint(terrain, 4, &joint), SCARP_OK);
    ASSERT_EQ(scarp_get_joint_def(terrain, 4, 0, &def), SCARP_OK);
    EXPECT_EQ(fmt::format("{} {} {} {} {}", joint.type, joint.break_force, joint.at.x, def.type,
                          def.max_length * 32),
              "rope 500 460 distance 90");
    EXPECT_EQ(scarp_get_joint_def(terrain, 4, 1, &def), SCARP_NOTHING);
    EXPECT_EQ(scarp_get_joint(terrain, 10, &joint), SCARP_BAD_ARGUMENT);

    scarp_motion motion = sized(scarp_motion());
    scarp_vec2 center;
    EXPECT_EQ(scarp_get_motion(terrain, SCARP_OF_OBJECT, 0, &motion), SCARP_NOTHING);
    ASSERT_EQ(scarp_get_motion(terrain, SCARP_OF_OBJECT, lift, &motion), SCARP_OK);
    ASSERT_EQ(scarp_center_at(terrain, lift, 2.5, &center), SCARP_OK);
    EXPECT_EQ(fmt::format("{} {} {} {}", motion.speed, motion.easing, center.x, center.y),
              "80 inOut 850 200");

    scarp_behaviour behaviour = sized(scarp_behaviour());
    scarp_character character = sized(scarp_character());
    scarp_rules rules = sized(scarp_rules());
    scarp_value rusty = sized(scarp_value());
    ASSERT_EQ(scarp_get_behaviour(terrain, SCARP_OF_OBJECT, placeOfId(objects, "button"), &behaviour),
              SCARP_OK);
    ASSERT_EQ(scarp_get_character(terrain, SCARP_OF_OBJECT, 0, &character), SCARP_OK);
    ASSERT_EQ(scarp_get_rules(terrain, &rules), SCARP_OK);
    ASSERT_EQ(scarp_get_value(terrain, SCARP_OF_JOINT, 5, "rusty", 0, &rusty), SCARP_OK);
    EXPECT_EQ(fmt::format("{} {} {} {} {}", behaviour.kind, behaviour.target_joints[0], character.air_control,
                          rules.water_density, rusty.flag),
              "switch 1 0.25 2 1");
}

} // namespace
} // namespace scarp::test
