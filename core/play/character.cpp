#include "core/play/character.h"

#include <box2d/box2d.h>

namespace scarp {
namespace {

// In heights of the character.
constexpr double stepHeight = 0.3;
constexpr double jumpHeight = 2.6;
constexpr double walkSpeed = 5.5; // a second

/// A jump at the world's own gravity floats like one on the moon.
constexpr double heaviness = 3;

/// The nearest thing that a ray meets which could be stood on.
class FloorRay final : public b2RayCastCallback {
public:
    b2Fixture* found = nullptr;
    float fraction = 1;
    b2Vec2 outward = {0, 0};

    /// One-way ground only counts past the fraction `oneWayFrom`.
    FloorRay(const b2Body& self, const TerrainPhysics& terrain, double oneWayFrom)
        : self_(self), terrain_(terrain), oneWayFrom_(oneWayFrom) {}

    float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& normal,
                        float at) override {
        const b2Filter& filter = fixture->GetFilterData();
        const std::optional<Surface> surface = terrain_.surfaceOf(*fixture);
        const bool oneWay = surface && terrain_.colliders().groups().filterOf(*surface).oneWay;
        if (fixture->GetBody() == &self_ || fixture->IsSensor() || filter.groupIndex < 0 ||
            (filter.maskBits & 1) == 0 || filter.categoryBits == 0 || (oneWay && at < oneWayFrom_)) {
            return -1;
        }
        found = fixture;
        outward = normal;
        return fraction = at;
    }

private:
    const b2Body& self_;
    const TerrainPhysics& terrain_;
    double oneWayFrom_;
};

double approach(double value, double target, double most) {
    return value + std::clamp(target - value, -most, most);
}

} // namespace

Character::Character(Point size)
    : size_{std::clamp(size.x, 4.0, 1024.0), std::clamp(size.y, 6.0, 1024.0)}, leg_(size_.y * stepHeight) {}

/// A stack of circles, which slide past the seams of a wall, and a sensor for the legs.
std::vector<RigidPart> Character::parts() const {
    const double radius = std::min(size_.x, size_.y - leg_) / 2;
    const double top = radius - size_.y / 2;
    const double bottom = size_.y / 2 - leg_ - radius;
    const int gaps = std::clamp(static_cast<int>(std::ceil(2 * (bottom - top) / radius)), 1, 16);
    std::vector<RigidPart> parts;
    for (int i = 0; i <= gaps; ++i) {
        parts.push_back({{}, {{0, top + (bottom - top) * i / gaps}, radius}, 4.0 / (gaps + 1), 0});
    }
    parts.push_back({outlineOf(Rectangle{{-radius * 0.8, size_.y / 2 - leg_}, radius * 1.6, leg_ + 1}, 0),
                     {},
                     1,
                     0,
                     0,
                     true});
    return parts;
}

void Character::steer(const Controls& controls) {
    jumpWaits_ = controls.jump && !controls_.jump ? graceSteps : jumpWaits_;
    facing_ = controls.move.x != 0 ? std::copysign(1.0, controls.move.x) : facing_;
    controls_ = controls;
}

std::optional<Character::Footing> Character::findFooting(const RigidBody& rigid,
                                                         const TerrainPhysics& terrain, double reach) const {
    const Scale scale = terrain.scale();
    const double radius = std::min(size_.x, size_.y - leg_) / 2;
    const Point soles = scale.toPixels(rigid.body->GetPosition()) - rigid.pivot + Point{0, size_.y / 2};
    const double above = leg_ + radius;
    std::optional<Footing> highest;
    for (const double side : {0.0, -0.75, 0.75}) {
        const Point from = soles + Point{side * radius, -above};
        const b2Vec2 start = scale.toMeters(from);
        const b2Vec2 end = scale.toMeters(from + Point{0, above + reach});
        FloorRay ray(*rigid.body, terrain, controls_.move.y > 0.5 ? 2 : radius / (above + reach));
        if (start != end) {
            rigid.body->GetWorld()->RayCast(&ray, start, end);
        }
        const double drop = ray.fraction * (above + reach) - above;
        if (ray.outward.y < -0.5F && (!highest || drop < highest->drop)) {
            highest = {drop, {from.x, soles.y + drop}, {-ray.outward.x, -ray.outward.y}, ray.found};
        }
    }
    return highest;
}

std::optional<Character::Footing> Character::drive(const RigidBody& rigid, const TerrainPhysics& terrain,
                                                   double seconds) {
    b2Body& body = *rigid.body;
    const Scale scale = terrain.scale();
    const double speed = walkSpeed * size_.y;
    const double gravity = heaviness * scale.toPixels(body.GetWorld()->GetGravity()).y;
    Point velocity = scale.toPixels(body.GetLinearVelocity());
    if (gravity <= 0) {
        const Point wanted = controls_.move * (speed / std::max(length(controls_.move), 1.0));
        body.SetGravityScale(0);
        body.SetLinearVelocity(scale.toMeters(velocity + (wanted - velocity) * 0.2));
        return std::nullopt;
    }

    const bool thrown = velocity.y < std::min(lastFall_, 0.0) - speed; // by a blast
    rising_ = (rising_ || thrown) && velocity.y < 0;
    jumping_ = jumping_ && rising_;
    const double reach = isGrounded() ? leg_ : std::max(velocity.y * seconds, 0.0) + 1;
    const bool landing = !isGrounded();
    std::optional<Footing> footing = rising_ ? std::nullopt : findFooting(rigid, terrain, reach);
    airSteps_ = footing ? 0 : std::min(airSteps_ + 1, graceSteps + 1);

    if (footing) {
        b2Body& floor = *footing->fixture->GetBody();
        const b2Vec2 at = scale.toMeters(footing->at);
        const Point carried = scale.toPixels(floor.GetLinearVelocityFromWorldPoint(at));
        footing->impulse =
            body.GetMass() *
            scale.toMeters((landing ? std::max(velocity.y - carried.y, 0.0) : 0) + gravity * seconds);
        velocity.x = approach(velocity.x, carried.x + controls_.move.x * speed, 12 * speed * seconds);
        velocity.y = carried.y + footing->drop * (footing->drop > 0 ? 1 : 0.5) / seconds;
        floor.ApplyForce(std::min(body.GetMass(), 2 * floor.GetMass()) * body.GetWorld()->GetGravity(), at,
                         controls_.move.x != 0);
    } else {
        velocity.x =
            approach(velocity.x, controls_.move.x * speed, (controls_.move.x != 0 ? 6 : 2) * speed * seconds);
        velocity.y += jumping_ && !controls_.jump ? 2 * gravity * seconds : 0;
    }
    if (jumpWaits_ > 0 && airSteps_ <= graceSteps) {
        velocity.y = -std::sqrt(2 * gravity * jumpHeight * size_.y);
        airSteps_ = graceSteps + 1;
        jumpWaits_ = 0;
        rising_ = jumping_ = true;
    }
    jumpWaits_ = std::max(jumpWaits_ - 1, 0);
    lastFall_ = velocity.y;
    body.SetGravityScale(isGrounded() ? 0 : static_cast<float>(heaviness));
    body.SetLinearVelocity(scale.toMeters(velocity));
    return footing;
}

} // namespace scarp
