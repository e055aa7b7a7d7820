#include "core/level/machines/joint_def.h"

namespace scarp {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// In metres: Box2D's own least length, and one that no spring reaches.
constexpr double shortestLength = 0.005;
constexpr double endlessLength = 1e6;

/// How far behind a slider its spring is anchored, in metres, if no limit asks for more.
constexpr double sliderSpringLength = 32;

void setLengths(JointDef& def, const Joint& joint, const JointEnds& ends, double pixelsPerMeter) {
    def.type = JointType::Distance;
    def.length =
        std::max((joint.length > 0 ? joint.length : ends.distance()) / pixelsPerMeter, shortestLength);
    def.minLength = def.length;
    def.maxLength = def.length;
    if (joint.type == JointType::Rope) {
        def.minLength = shortestLength;
    } else if (joint.limit) {
        def.minLength = std::max(std::min(joint.lower, joint.upper) / pixelsPerMeter, shortestLength);
        def.maxLength = std::max(std::max(joint.lower, joint.upper) / pixelsPerMeter, shortestLength);
    } else if (joint.frequency > 0) {
        def.minLength = shortestLength;
        def.maxLength = endlessLength;
    }
}

void setLimitsAndMotor(JointDef& def, const Joint& joint, double pixelsPerMeter) {
    const double travel = joint.type == JointType::Revolute ? radiansPerDegree : 1 / pixelsPerMeter;
    def.enableLimit = joint.limit;
    if (joint.limit) {
        def.lower = std::min(joint.lower, joint.upper) * travel;
        def.upper = std::max(joint.lower, joint.upper) * travel;
    }
    def.enableMotor = joint.motor;
    def.motorSpeed = joint.speed * (joint.type == JointType::Prismatic ? travel : radiansPerDegree);
    def.maxMotorForce = joint.force;
}

void setPulleys(JointDef& def, const Joint& joint, const JointEnds& ends, double pixelsPerMeter) {
    def.groundAnchorA = joint.pulleyB / pixelsPerMeter;
    def.groundAnchorB = joint.pulleyA / pixelsPerMeter;
    def.lengthA = length(ends.onB - joint.pulleyB) / pixelsPerMeter;
    def.lengthB = length(ends.onA - joint.pulleyA) / pixelsPerMeter;
    def.ratio = 1 / joint.ratio;
}

/// `plain` has the anchors, the axis and the spring.
JointDef springBeside(const JointDef& main, JointDef plain) {
    if (main.type == JointType::Revolute) {
        plain.type = JointType::Weld;
        return plain;
    }
    plain.type = JointType::Distance;
    plain.length = std::max(sliderSpringLength, main.enableLimit ? -2 * main.lower : 0);
    plain.minLength = shortestLength;
    plain.maxLength = endlessLength;
    plain.localAnchorA = plain.localAnchorA - plain.localAxisA * plain.length;
    return plain;
}

} // namespace

std::vector<JointDef> jointDefsOf(const Joint& joint, const JointEnds& ends, double pixelsPerMeter) {
    const Point holderCenter = ends.b != nullptr ? ends.b->center() : Point();
    const double holderAngle = ends.b != nullptr ? ends.b->angle : 0;

    JointDef plain;
    plain.type = joint.type;
    plain.localAnchorA = rotated(ends.onB - holderCenter, -holderAngle) / pixelsPerMeter;
    plain.localAnchorB = joint.anchorA / pixelsPerMeter;
    plain.collideConnected = joint.collide || (ends.b == nullptr && !isPin(joint.type));
    if (hasAxis(joint.type)) {
        plain.localAxisA = rotated({1, 0}, joint.axis - holderAngle);
    }
    plain.referenceAngle = (ends.a->angle - holderAngle) * radiansPerDegree;
    if (hasSpring(joint.type) && joint.frequency > 0) {
        plain.frequencyHz = joint.frequency;
        plain.dampingRatio = joint.damping;
    }

    JointDef def = plain;
    if (hasMotor(joint.type)) {
        setLimitsAndMotor(def, joint, pixelsPerMeter);
    } else if (joint.type == JointType::Pulley) {
        setPulleys(def, joint, ends, pixelsPerMeter);
    } else if (joint.type != JointType::Weld) {
        setLengths(def, joint, ends, pixelsPerMeter);
    }
    if (plain.frequencyHz == 0 || (joint.type != JointType::Revolute && joint.type != JointType::Prismatic)) {
        return {def};
    }
    def.frequencyHz = 0;
    def.dampingRatio = 0;
    return {def, springBeside(def, plain)};
}

} // namespace scarp
