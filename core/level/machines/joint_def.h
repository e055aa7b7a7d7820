#pragma once

#include "core/level/machines/joint_ends.h"

namespace scarp {

/// A joint as Box2D defines it, in metres and radians, with y down. Body A is what holds, and body B is the
/// joint's `a`. An object's body has its origin at its centre, and the ground's at the level's corner.
struct JointDef {
    JointType type = JointType::Revolute; ///< never Rope, which is a distance joint with no least length
    Point localAnchorA;
    Point localAnchorB;
    bool collideConnected = false;
    Point localAxisA = {1, 0};
    double referenceAngle = 0;

    bool enableLimit = false;
    double lower = 0; ///< an angle or a translation, and never above `upper`
    double upper = 0;

    bool enableMotor = false;
    double motorSpeed = 0;
    double maxMotorForce = 0; ///< or torque

    double frequencyHz = 0; ///< for b2LinearStiffness, or of a weld for b2AngularStiffness
    double dampingRatio = 0;

    double length = 0;
    double minLength = 0;
    double maxLength = 0;

    Point groundAnchorA;
    Point groundAnchorB;
    double lengthA = 0;
    double lengthB = 0;
    double ratio = 1;
};

/// One, or two for a revolute or prismatic joint with a spring, which Box2D 2.4 lacks: the second is a soft
/// weld or a soft distance joint. Box2D accepts them whatever the joint's settings are.
[[nodiscard]] std::vector<JointDef> jointDefsOf(const Joint& joint, const JointEnds& ends,
                                                double pixelsPerMeter);

} // namespace scarp
