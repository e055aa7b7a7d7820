#include "core/io/export/joint_list.h"
#include "core/io/json/json_fields.h"
#include "core/level/machines/joint_def.h"

namespace scarp {
namespace {

/// Without the last digits that a conversion leaves, and never -0.
double cleanNumber(double value) {
    return std::round(value * 1e9) / 1e9 + 0.0;
}

Point cleanPoint(Point point) {
    return {cleanNumber(point.x), cleanNumber(point.y)};
}

Joint inOtherFrame(Joint joint, const ExportTransform& transform) {
    const auto convertLength = [&](double& value) { value = cleanNumber(transform.length(value)); };
    joint.anchorA = cleanPoint(transform.direction(joint.anchorA));
    if (!joint.b.empty()) {
        joint.anchorB = cleanPoint(transform.direction(joint.anchorB));
    }
    moveFixedPoints(joint, [&](Point point) { return cleanPoint(transform.position(point)); });
    joint.axis = cleanNumber(joint.axis * transform.sign());
    convertLength(joint.length);
    if (joint.type != JointType::Revolute) {
        convertLength(joint.lower);
        convertLength(joint.upper);
    }
    if (joint.type == JointType::Prismatic) {
        convertLength(joint.speed);
    }
    if (transform.flipHeight) {
        reverseTurning(joint);
    }
    return joint;
}

/// With Box2D's names, and only what its type has. `sign` is -1 for y up, and `top` the y of the level's top
/// in metres.
Json describeDef(const JointDef& def, const Joint& joint, double sign, double top) {
    const auto way = [&](Point point) { return toJson(cleanPoint({point.x, sign * point.y})); };
    const auto place = [&](Point point) { return toJson(cleanPoint({point.x, top + sign * point.y})); };
    const auto angle = [&](double radians) { return radians * sign + 0.0; };
    Json::Object fields = {
        {"type", toJson(def.type)},
        {"bodyA", joint.b.empty() ? Json() : Json(joint.b)},
        {"bodyB", joint.a},
        {"localAnchorA", joint.b.empty() ? place(def.localAnchorA) : way(def.localAnchorA)},
        {"localAnchorB", way(def.localAnchorB)},
        {"collideConnected", def.collideConnected}};
    const auto add = [&](std::initializer_list<Json::Member> more) { fields.insert(fields.end(), more); };
    if (isPin(def.type) && def.type != JointType::Wheel) {
        add({{"referenceAngle", angle(def.referenceAngle)}});
    }
    if (hasMotor(def.type)) {
        add({{"enableLimit", def.enableLimit}, {"enableMotor", def.enableMotor}});
    }
    if (hasAxis(def.type)) {
        add({{"localAxisA", way(def.localAxisA)},
             {"lowerTranslation", def.lower},
             {"upperTranslation", def.upper}});
    }

    if (def.type == JointType::Revolute) {
        add({{"lowerAngle", std::min(angle(def.lower), angle(def.upper))},
             {"upperAngle", std::max(angle(def.lower), angle(def.upper))}});
    }
    if (def.type == JointType::Prismatic) {
        add({{"motorSpeed", def.motorSpeed}, {"maxMotorForce", def.maxMotorForce}});
    } else if (hasMotor(def.type)) {
        add({{"motorSpeed", angle(def.motorSpeed)}, {"maxMotorTorque", def.maxMotorForce}});
    }
    if (def.type == JointType::Distance) {
        add({{"length", def.length}, {"minLength", def.minLength}, {"maxLength", def.maxLength}});
    }
    if (def.type == JointType::Distance || def.type == JointType::Weld || def.type == JointType::Wheel) {
        add({{"frequencyHz", def.frequencyHz}, {"dampingRatio", def.dampingRatio}});
    }
    if (def.type == JointType::Pulley) {
        add({{"groundAnchorA", place(def.groundAnchorA)},
             {"groundAnchorB", place(def.groundAnchorB)},
             {"lengthA", def.lengthA},
             {"lengthB", def.lengthB},
             {"ratio", def.ratio}});
    }
    return fields;
}

Json::Object describeJoint(const Level& level, const Joint& joint, const JointEnds& ends,
                           const ExportTransform& transform) {
    Joint converted = inOtherFrame(joint, transform);
    converted.b += converted.layer;
    Json::Object fields = {{"id", joint.id}};
    Joint::fields(converted, [&](std::string_view name, const auto& field, const FieldInfo& info = {}) {
        const bool isNone = (name == "b" || name == "layer") && info.omitted;
        if (info.applies) {
            fields.push_back({std::string(name), isNone ? Json() : toJson(field)});
        }
    });

    const double scale = level.settings.pixelsPerMeter;
    const double top = transform.flipHeight ? level.layout.height / scale : 0;
    Json::Array defs;
    for (const JointDef& def : jointDefsOf(joint, ends, scale)) {
        defs.push_back(describeDef(def, joint, transform.sign(), top));
    }
    fields.insert(fields.end(), {{"from", toJson(cleanPoint(transform.position(ends.onA)))},
                                 {"at", toJson(cleanPoint(transform.position(ends.onB)))},
                                 {"clearance", transform.length(clearanceOf(joint, ends))},
                                 {"box2d", std::move(defs)}});
    return fields;
}

} // namespace

Json::Array jointList(const Level& level, const ExportTransform& transform) {
    Json::Array lines;
    for (const Joint& joint : level.joints) {
        if (const std::optional<JointEnds> ends = endsOf(level, joint)) {
            lines.emplace_back(Json::Line{formatLine(describeJoint(level, joint, *ends, transform))});
        }
    }
    return lines;
}

Json::Array jointsAsInLevelFile(const JsonReader& list, const ExportTransform& toPixels) {
    Json::Array converted;
    for (const JsonReader& item : list.items()) {
        Joint joint;
        joint.id = joint.name = item["id"].text();
        Joint::fields(joint, [&](const char* name, auto& field, const FieldInfo& info = {}) {
            if (const JsonReader reader = item[name]; reader.present() && !reader.value()->isNull()) {
                readField(reader, field, info);
            }
        });
        if (!joint.layer.empty()) {
            joint.b.clear();
        }
        converted.emplace_back(describe(inOtherFrame(std::move(joint), toPixels)));
    }
    return converted;
}

} // namespace scarp
