#include "core/io/export/game_export.h"
#include "core/io/json/json_fields.h"
#include "tests/core/play/machines/rig.h"

#include <box2d/box2d.h>

namespace scarp::test {
namespace {

/// A Box2D world that is made from an export in metres, as the manual says, and with none of Scarp's physics.
class ExportedWorld {
public:
    explicit ExportedWorld(const JsonReader& file) : world_(vector(file["gravity"])) {
        const b2BodyDef still;
        ground_ = world_.CreateBody(&still);
        for (const JsonReader& box : file["colliders"].items()) {
            const b2Vec2 half = {number(box["width"]) / 2, number(box["height"]) / 2};
            b2PolygonShape shape;
            shape.SetAsBox(half.x, half.y, b2Vec2(number(box["x"]), number(box["y"])) + half, 0);
            ground_->CreateFixture(&shape, 0)->SetFriction(0.6F);
        }
        pins_ = world_.CreateBody(&still);
        std::ranges::for_each(file["objects"].items(), [&](const JsonReader& object) { addBody(object); });
        for (const JsonReader& joint : file["joints"].items()) {
            std::ranges::for_each(joint["box2d"].items(), [&](const JsonReader& def) { addJoint(def); });
        }
    }

    void step() { world_.Step(1.0F / 60, 24, 8); }
    [[nodiscard]] const b2Body& body(const std::string& id) const { return *bodies_.at(id); }

private:
    static float number(const JsonReader& value) { return static_cast<float>(value.number({-1e9, 1e9})); }
    static bool flag(const JsonReader& value) { return value.flag(); }
    static b2Vec2 vector(const JsonReader& value) { return {number(value.item(0)), number(value.item(1))}; }

    void addBody(const JsonReader& object) {
        b2BodyDef def;
        def.type = object["body"].text() == "dynamic" ? b2_dynamicBody : b2_staticBody;
        def.position = {number(object["x"]), number(object["y"])};
        def.angle = number(object["angle"]) * b2_pi / 180;
        b2Body* body = bodies_[object["id"].text()] = world_.CreateBody(&def);
        for (const JsonReader& part : object["fixtures"].items()) {
            b2CircleShape circle;
            b2PolygonShape polygon;
            b2FixtureDef fixture;
            if (part["radius"].present()) {
                circle.m_radius = number(part["radius"]);
                fixture.shape = &circle;
            } else {
                std::vector<b2Vec2> corners;
                std::ranges::transform(part["points"].items(), std::back_inserter(corners), vector);
                polygon.Set(corners.data(), static_cast<int>(corners.size()));
                fixture.shape = &polygon;
            }
            fixture.density = number(object["density"]);
            fixture.friction = number(object["friction"]);
            fixture.isSensor = object["body"].text() == "sensor";
            body->CreateFixture(&fixture);
        }
    }

    template <class Def>
    void create(const JsonReader& json) {
        Def def;
        def.bodyA = json["bodyA"].value()->isNull() ? pins_ : bodies_.at(json["bodyA"].text());
        def.bodyB = bodies_.at(json["bodyB"].text());
        def.collideConnected = json["collideConnected"].flag();
        def.localAnchorA = vector(json["localAnchorA"]);
        def.localAnchorB = vector(json["localAnchorB"]);
#define SCARP_TAKE(member, read)                                                                             \
    if constexpr (requires { def.member; }) {                                                                \
        def.member = read(json[#member]);                                                                    \
    }
        SCARP_TAKE(enableLimit, flag);
        SCARP_TAKE(enableMotor, flag);
        SCARP_TAKE(localAxisA, vector);
        SCARP_TAKE(groundAnchorA, vector);
        SCARP_TAKE(groundAnchorB, vector);
        SCARP_TAKE(referenceAngle, number);
        SCARP_TAKE(lowerAngle, number);
        SCARP_TAKE(upperAngle, number);
        SCARP_TAKE(lowerTranslation, number);
        SCARP_TAKE(upperTranslation, number);
        SCARP_TAKE(motorSpeed, number);
        SCARP_TAKE(maxMotorTorque, number);
        SCARP_TAKE(maxMotorForce, number);
        SCARP_TAKE(length, number);
        SCARP_TAKE(minLength, number);
        SCARP_TAKE(maxLength, number);
        SCARP_TAKE(lengthA, number);
        SCARP_TAKE(lengthB, number);
        SCARP_TAKE(ratio, number);
#undef SCARP_TAKE
        if constexpr (requires { def.stiffness; }) {
            (def.type == e_weldJoint ? b2AngularStiffness : b2LinearStiffness)(
                def.stiffness, def.damping, number(json["frequencyHz"]), number(json["dampingRatio"]),
                def.bodyA, def.bodyB);
        }
        world_.CreateJoint(&def);
    }

    void addJoint(const JsonReader& json) {
        const std::map<std::string, void (ExportedWorld::*)(const JsonReader&)> makers = {
            {"revolute", &ExportedWorld::create<b2RevoluteJointDef>},
            {"prismatic", &ExportedWorld::create<b2PrismaticJointDef>},
            {"distance", &ExportedWorld::create<b2DistanceJointDef>},
            {"weld", &ExportedWorld::create<b2WeldJointDef>},
            {"wheel", &ExportedWorld::create<b2WheelJointDef>},
            {"pulley", &ExportedWorld::create<b2PulleyJointDef>}};
        (this->*makers.at(json["type"].text()))(json);
    }

    b2World world_;
    b2Body* ground_ = nullptr;
    b2Body* pins_ = nullptr; // with no fixtures
    std::map<std::string, b2Body*> bodies_;
};

TEST(JointExport, PlainBox2dPlaysItAsThePlaygroundDoesWithYUpOrDown) {
    for (const YAxis axis : {YAxis::Down, YAxis::Up}) {
        Level level = scripted(machineShop(), R"({"do": "level.set", "colliders": "merged"}
{"do": "object.add", "id": "buffer", "kind": "prop", "shape": {"rect": [40, 200, 20, 20]}}
{"do": "joint.add", "type": "prismatic", "a": "buffer", "b": null, "axis": 45, "frequency": 1, "speed": -20, "force": 1})");
        level.exporting.yAxis = axis;
        level.exporting.units = Units::Meters;
        const Json json = parseJson(formatExport(level).value()).value();
        const JsonReader file(json);
        ExportedWorld world(file);
        ASSERT_TRUE(file.status()) << file.status().error().message;

        Rig rig("", level);
        const double sign = axis == YAxis::Up ? -1 : 1;
        for (int step = 0; step < 60; ++step) {
            world.step();
            rig.run(1);
        }
        for (const Joint& joint : level.joints) {
            const b2Body& body = world.body(joint.a);
            const Point at = Point{body.GetPosition().x, sign * body.GetPosition().y} * 32 +
                             Point{0, sign < 0 ? 512.0 : 0};
            EXPECT_LT(length(at - rig.place(joint.a)), 1) << joint.id;
            EXPECT_NEAR(sign * body.GetAngle() * 180 / std::numbers::pi, rig.angle(joint.a), 3) << joint.id;
        }
    }
}

} // namespace
} // namespace scarp::test
