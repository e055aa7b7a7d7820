#include "core/play/body.h"

#include "core/base/sort_unique.h"

#include <box2d/b2_joint.h>
#include <box2d/box2d.h>

namespace scarp {

Pose Body::pose(double blend) const {
    const Pose now = {scale.toPixels(rigid.body->GetPosition()),
                      rigid.body->GetAngle() * 180 / std::numbers::pi};
    if (blend >= 1) {
        return now;
    }
    // Box2D takes whole turns off an angle when it likes.
    return {earlier.at + (now.at - earlier.at) * blend,
            now.angle - std::remainder(now.angle - earlier.angle, 360) * (1 - blend)};
}

Pose Body::originPose(double blend) const {
    const auto [at, angle] = pose(blend);
    return {at - rotated(rigid.pivot, angle), angle};
}

Object Body::placed(double blend) const {
    Object result = object;
    if (moves() || isKinematic()) {
        const auto [at, angle] = originPose(blend);
        result.shape = movedBy(object.shape, at - object.center());
        result.angle = std::remainder(angle, 360);
    }
    return result;
}

Compound Body::placedCompound(double blend) const {
    Compound compound = {placed(blend), modifiers};
    for (Object& modifier : compound.modifiers) {
        modifier.shape = movedBy(modifier.shape, carried(modifier.center(), blend) - modifier.center());
        modifier.angle += compound.base.angle - object.angle;
    }
    return compound;
}

Point Body::carried(Point point, double blend) const {
    const auto [at, angle] = originPose(blend);
    return at + rotated(point - object.center(), angle - object.angle);
}

Point Body::core() const {
    return scale.toPixels(rigid.body->GetWorldPoint(scale.toMeters(rigid.core)));
}

Point Body::velocity() const {
    return scale.toPixels(rigid.body->GetLinearVelocity());
}

float Body::angularVelocity() const {
    return rigid.body->GetAngularVelocity();
}

double Body::mass() const {
    return rigid.body->GetMass();
}

bool Body::isAwake() const {
    return rigid.body->IsAwake();
}

bool Body::moves() const {
    return rigid.body->GetType() == b2_dynamicBody;
}

bool Body::isKinematic() const {
    return rigid.body->GetType() == b2_kinematicBody;
}

bool Body::isJointed() const {
    for (const b2JointEdge* edge = rigid.body->GetJointList(); edge != nullptr; edge = edge->next) {
        if (edge->joint->GetType() != e_mouseJoint) {
            return true;
        }
    }
    return false;
}

bool Body::contains(Point point) const {
    for (int part = 0; part < parts.count(); ++part) {
        if (parts.shape(part).TestPoint(rigid.body->GetTransform(), scale.toMeters(point))) {
            return true;
        }
    }
    return false;
}

Rectangle Body::bounds() const {
    b2AABB box = {{b2_maxFloat, b2_maxFloat}, {-b2_maxFloat, -b2_maxFloat}};
    for (int part = 0; part < parts.count(); ++part) {
        b2AABB own;
        parts.shape(part).ComputeAABB(&own, rigid.body->GetTransform(), 0);
        box.Combine(own);
    }
    const Point size = scale.toPixels(box.upperBound - box.lowerBound);
    return {scale.toPixels(box.lowerBound), size.x, size.y};
}

std::vector<std::vector<Point>> Body::polygons(double blend) const {
    const Pose place = pose(blend);
    std::vector<std::vector<Point>> all;
    for (int part = 0; part < parts.count(); ++part) {
        if (parts.shape(part).GetType() == b2Shape::e_polygon) {
            const auto& polygon = static_cast<const b2PolygonShape&>(parts.shape(part));
            std::transform(polygon.m_vertices, polygon.m_vertices + polygon.m_count,
                           std::back_inserter(all.emplace_back()), [&](b2Vec2 vertex) {
                               return place.at + rotated(scale.toPixels(vertex), place.angle);
                           });
        }
    }
    return all;
}

Serial serialOf(b2Fixture& fixture) {
    return static_cast<Serial>(fixture.GetBody()->GetUserData().pointer);
}

std::vector<Body*> moversAmong(std::span<b2Fixture* const> fixtures, Bodies& bodies) {
    std::vector<Serial> serials;
    for (b2Fixture* fixture : fixtures) {
        if (fixture->GetBody()->GetType() == b2_dynamicBody) {
            serials.push_back(serialOf(*fixture));
        }
    }
    sortUnique(serials);
    std::vector<Body*> movers;
    for (const Serial serial : serials) {
        if (const auto found = bodies.find(serial); found != bodies.end()) {
            movers.push_back(&found->second);
        }
    }
    return movers;
}

} // namespace scarp
