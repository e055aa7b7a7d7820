#include "core/play/machines/box2d_joints.h"
#include "core/physics/box2d_internals.h"

#include <box2d/box2d.h>

namespace scarp {
namespace {

float single(double value) {
    return static_cast<float>(value);
}

b2Vec2 single(Point point) {
    return {single(point.x), single(point.y)};
}

void keepMassInBounds(b2Body& body, Point anchor) {
    if (body.GetType() != b2_dynamicBody) {
        return;
    }
    b2MassData old;
    body.GetMassData(&old);
    b2MassData mass = old;
    mass.mass = std::clamp(old.mass, 1e-4F, 1e7F);
    const float leastInertia = std::max(1e-4F * mass.mass * single(dot(anchor, anchor)), 1e-7F);
    mass.I = std::min(std::max(old.I * (mass.mass / old.mass), leastInertia), 1e13F);
    if (mass.mass != old.mass || mass.I != old.I) {
        setMass(body, mass);
    }
}

template <class Def>
Def definitionWithEnds(const JointDef& def, b2Body& a, b2Body& b) {
    Def made;
    made.bodyA = &a;
    made.bodyB = &b;
    made.localAnchorA = single(def.localAnchorA);
    made.localAnchorB = single(def.localAnchorB);
    made.collideConnected = def.collideConnected;
    if constexpr (requires { made.referenceAngle; }) {
        made.referenceAngle = single(def.referenceAngle);
    }
    if constexpr (requires { made.enableMotor; }) {
        made.enableLimit = def.enableLimit;
        made.enableMotor = def.enableMotor;
        made.motorSpeed = single(def.motorSpeed);
    }
    if constexpr (requires { made.localAxisA; }) {
        made.localAxisA = single(def.localAxisA);
        made.lowerTranslation = single(def.lower);
        made.upperTranslation = single(def.upper);
    }
    if constexpr (requires { made.stiffness; }) {
        const auto stiffnessOf = def.type == JointType::Weld ? b2AngularStiffness : b2LinearStiffness;
        stiffnessOf(made.stiffness, made.damping, single(def.frequencyHz), single(def.dampingRatio), &a, &b);
    }
    return made;
}

b2Joint* createJoint(const JointDef& def, b2Body& a, b2Body& b) {
    b2World& world = *a.GetWorld();
    switch (def.type) {
    case JointType::Revolute: {
        auto hinge = definitionWithEnds<b2RevoluteJointDef>(def, a, b);
        hinge.lowerAngle = single(def.lower);
        hinge.upperAngle = single(def.upper);
        hinge.maxMotorTorque = single(def.maxMotorForce);
        return world.CreateJoint(&hinge);
    }
    case JointType::Prismatic: {
        auto slider = definitionWithEnds<b2PrismaticJointDef>(def, a, b);
        slider.maxMotorForce = single(def.maxMotorForce);
        return world.CreateJoint(&slider);
    }
    case JointType::Wheel: {
        auto wheel = definitionWithEnds<b2WheelJointDef>(def, a, b);
        wheel.maxMotorTorque = single(def.maxMotorForce);
        return world.CreateJoint(&wheel);
    }
    case JointType::Weld: {
        const auto weld = definitionWithEnds<b2WeldJointDef>(def, a, b);
        return world.CreateJoint(&weld);
    }
    case JointType::Pulley: {
        auto pulley = definitionWithEnds<b2PulleyJointDef>(def, a, b);
        pulley.groundAnchorA = single(def.groundAnchorA);
        pulley.groundAnchorB = single(def.groundAnchorB);
        pulley.lengthA = single(def.lengthA);
        pulley.lengthB = single(def.lengthB);
        pulley.ratio = single(def.ratio);
        return world.CreateJoint(&pulley);
    }
    default: {
        auto rod = definitionWithEnds<b2DistanceJointDef>(def, a, b);
        rod.length = single(def.length);
        rod.minLength = single(def.minLength);
        rod.maxLength = single(def.maxLength);
        return world.CreateJoint(&rod);
    }
    }
}

} // namespace

b2Joint* makeJoint(const JointDef& def, b2Body& a, b2Body& b, double clearance) {
    keepMassInBounds(a, def.localAnchorA);
    keepMassInBounds(b, def.localAnchorB);
    b2Joint* joint = createJoint(def, a, b);
    joint->GetUserData().pointer = static_cast<std::uintptr_t>(clearance);
    a.SetAwake(true);
    b.SetAwake(true);
    return joint;
}

void enableMotor(b2Joint& joint, bool on) {
    if (joint.GetType() == e_revoluteJoint) {
        static_cast<b2RevoluteJoint&>(joint).EnableMotor(on);
    } else if (joint.GetType() == e_prismaticJoint) {
        static_cast<b2PrismaticJoint&>(joint).EnableMotor(on);
    } else if (joint.GetType() == e_wheelJoint) {
        static_cast<b2WheelJoint&>(joint).EnableMotor(on);
    }
}

bool isInClearance(b2Contact& contact, const TerrainPhysics& terrain,
                   const std::function<bool(b2Body&)>& isOurs) {
    b2Fixture* ground = contact.GetFixtureA();
    b2Fixture* other = contact.GetFixtureB();
    if (ground->GetBody()->GetType() != b2_staticBody) {
        std::swap(ground, other);
    }
    if (other->GetBody()->GetJointList() == nullptr || !terrain.surfaceOf(*ground)) {
        return false;
    }
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const std::span points(manifold.points, contact.GetManifold()->pointCount);
    for (b2JointEdge* edge = other->GetBody()->GetJointList(); edge != nullptr; edge = edge->next) {
        const float clearance =
            terrain.scale().toMeters(static_cast<double>(edge->joint->GetUserData().pointer));
        const b2Vec2 pin = edge->joint->GetAnchorA();
        if (std::ranges::any_of(points, [&](b2Vec2 point) { return b2Distance(point, pin) < clearance; }) &&
            isOurs(*other->GetBody()) && isOurs(*edge->other)) {
            return true;
        }
    }
    return false;
}

} // namespace scarp
