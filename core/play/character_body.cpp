#include "core/play/character_body.h"

#include <box2d/box2d.h>

namespace scarp {
namespace {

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
        constexpr float ignore = -1;
        const b2Filter& filter = fixture->GetFilterData();
        const bool collides =
            filter.groupIndex >= 0 && (filter.maskBits & 1) != 0 && filter.categoryBits != 0;
        if (fixture->GetBody() == &self_ || fixture->IsSensor() || !collides) {
            return ignore;
        }
        if (terrain_.isOneWay(*fixture) && at < oneWayFrom_) {
            return ignore;
        }
        found = fixture;
        outward = normal;
        fraction = at;
        return at;
    }

private:
    const b2Body& self_;
    const TerrainPhysics& terrain_;
    double oneWayFrom_;
};

/// Casts three rays down from inside the body, and takes the highest hit that is not too steep.
std::optional<FloorContact> castLegs(const Character& character, const RigidBody& rigid,
                                     const TerrainPhysics& terrain, double reach) {
    const Scale scale = terrain.scale();
    const double radius = character.radius();
    const Point soles =
        scale.toPixels(rigid.body->GetPosition()) - rigid.pivot + Point{0, character.size().y / 2};
    const double above = character.legLength() + radius;
    constexpr double pastTheEnd = 2;
    const double oneWayFrom = character.dropsThroughPlatforms() ? pastTheEnd : radius / (above + reach);

    std::optional<FloorContact> highest;
    for (const double side : {0.0, -0.75, 0.75}) {
        const Point from = soles + Point{side * radius, -above};
        const b2Vec2 start = scale.toMeters(from);
        const b2Vec2 end = scale.toMeters(from + Point{0, above + reach});
        FloorRay ray(*rigid.body, terrain, oneWayFrom);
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

} // namespace

std::vector<RigidPart> partsOf(const Character& character) {
    const double height = character.size().y;
    const double leg = character.legLength();
    const double radius = character.radius();
    const double top = radius - height / 2;
    const double bottom = height / 2 - leg - radius;
    const int gaps = std::clamp(static_cast<int>(std::ceil(2 * (bottom - top) / radius)), 1, 16);
    std::vector<RigidPart> parts;
    for (int i = 0; i <= gaps; ++i) {
        const Circle circle = {{0, top + (bottom - top) * i / gaps}, radius};
        parts.push_back({.corners = {}, .circle = circle, .density = 4.0 / (gaps + 1), .friction = 0});
    }
    const Rectangle legs = {{-radius * 0.8, height / 2 - leg}, radius * 1.6, leg + 1};
    parts.push_back({.corners = outlineOf(legs, 0), .friction = 0, .sensor = true});
    return parts;
}

std::optional<FloorContact> driveCharacter(Character& character, const RigidBody& rigid,
                                           const TerrainPhysics& terrain, double seconds) {
    b2Body& body = *rigid.body;
    const Scale scale = terrain.scale();
    const b2Vec2 gravity = body.GetWorld()->GetGravity();

    std::optional<FloorContact> contact;
    const auto findFloor = [&](double reach) -> std::optional<Character::Floor> {
        contact = castLegs(character, rigid, terrain, reach);
        if (!contact) {
            return std::nullopt;
        }
        const b2Body& floor = *contact->fixture->GetBody();
        const b2Vec2 velocity = floor.GetLinearVelocityFromWorldPoint(scale.toMeters(contact->at));
        return Character::Floor{contact->drop, scale.toPixels(velocity)};
    };
    const Character::Move move = character.step(scale.toPixels(body.GetLinearVelocity()),
                                                scale.toPixels(gravity).y, seconds, findFloor);

    if (contact) {
        contact->impulse = body.GetMass() * scale.toMeters(move.absorbed);
        b2Body& floor = *contact->fixture->GetBody();
        const b2Vec2 weight = std::min(body.GetMass(), 2 * floor.GetMass()) * gravity;
        const bool wake = character.controls().move.x != 0;
        floor.ApplyForce(weight, scale.toMeters(contact->at), wake);
    }
    body.SetGravityScale(static_cast<float>(move.gravityScale));
    body.SetLinearVelocity(scale.toMeters(move.velocity));
    return contact;
}

} // namespace scarp
