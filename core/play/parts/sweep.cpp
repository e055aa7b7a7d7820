#include "core/play/parts/sweep.h"

#include "core/physics/box2d_internals.h"
#include "core/play/parts/impact.h"
#include "core/play/parts/queries.h"

#include <box2d/box2d.h>

namespace scarp {
namespace {

/// In the last step.
b2Sweep pathOf(const Body& body) {
    const b2Body& rigid = *body.rigid.body;
    const float turn = toRadians(std::remainder(body.pose().angle - body.earlier.angle, 360));
    return {{0, 0},
            body.scale.toMeters(body.earlier.at),
            rigid.GetPosition(),
            rigid.GetAngle() - turn,
            rigid.GetAngle(),
            0};
}

/// The same motion as `other` saw it, had that been at its end all along.
b2Sweep seenFrom(const b2Sweep& other, b2Sweep path) {
    path.c0 = other.c + b2Mul(b2Rot(other.a - other.a0), path.c0 - other.c0);
    path.a0 += other.a - other.a0;
    return path;
}

void moveAlong(b2Body& body, const b2Sweep& path, float fraction) {
    body.SetTransform(path.c0 + fraction * (path.c - path.c0), path.a0 + fraction * (path.a - path.a0));
}

std::optional<Impact> impactWithMover(const Body& bullet, const b2Sweep& path, const Body& other) {
    const b2Body& rigid = *other.rigid.body;
    const b2Transform worldInBody = b2MulT(rigid.GetTransform(), b2Transform({0, 0}, b2Rot(0)));
    std::vector<int> near;
    return findImpact(bullet.parts, path, [&](const b2AABB& box, std::vector<Obstacle>& obstacles) {
        other.parts.tree().findNear(box, worldInBody, 0, near);
        for (const int part : near) {
            if (!other.parts.isSensor(part)) {
                obstacles.push_back({&other.parts.shape(part), &rigid});
            }
        }
    });
}

/// Returns whether it met any.
bool stopAtMovers(Body& bullet, Bodies& bodies) {
    b2Body& rigid = *bullet.rigid.body;
    const b2Sweep path = pathOf(bullet);
    const b2AABB line = {b2Min(path.c0, path.c), b2Max(path.c0, path.c)};
    std::vector<b2Fixture*> near;
    findFixtures(*rigid.GetWorld(), grownBy(line, bullet.parts.radius() + maxTravelPerStep()), near);
    std::erase_if(near, [&](b2Fixture* fixture) {
        return fixture->GetBody() == &rigid || (!bullet.parts.isLazy() && !isLazyFixture(*fixture)) ||
               !filtersAllow(*rigid.GetFixtureList(), *fixture);
    });
    float first = 1;
    b2Sweep firstPath = path;
    for (const Body* other : moversAmong(near, bodies)) {
        const b2Sweep relative = seenFrom(pathOf(*other), path);
        if (const std::optional<Impact> impact = impactWithMover(bullet, relative, *other);
            impact && impact->fraction < first) {
            first = impact->fraction;
            firstPath = relative;
        }
    }
    if (first < 1) {
        moveAlong(rigid, firstPath, first);
    }
    return first < 1;
}

void stopAtGround(Body& body, const TerrainPhysics& terrain) {
    b2Body& rigid = *body.rigid.body;
    const b2Sweep path = pathOf(body);
    std::vector<b2Fixture*> near;
    const auto findGround = [&](const b2AABB& box, std::vector<Obstacle>& obstacles) {
        findFixtures(*rigid.GetWorld(), box, near);
        for (b2Fixture* fixture : near) {
            if (fixture->GetBody()->GetType() != b2_staticBody || fixture->IsSensor() ||
                !filtersAllow(*rigid.GetFixtureList(), *fixture)) {
                continue;
            }
            const bool oneWay = terrain.isOneWay(*fixture);
            if (!oneWay || body.role != Body::Role::Player) {
                obstacles.push_back({fixture->GetShape(), fixture->GetBody(), oneWay});
            }
        }
    };
    if (const std::optional<Impact> impact = findImpact(body.parts, path, findGround)) {
        moveAlong(rigid, path, impact->fraction);
        if (impact->pinned) {
            rigid.SetLinearVelocity({0, 0});
            rigid.SetAngularVelocity(0);
        }
    }
}

} // namespace

void sweepBody(Body& body, Bodies& bodies, const TerrainPhysics& terrain) {
    const bool moved = body.rigid.body->IsBullet() && stopAtMovers(body, bodies);
    if (moved || body.parts.isLazy()) {
        stopAtGround(body, terrain);
    }
}

} // namespace scarp
