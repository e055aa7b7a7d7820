#include "core/play/character_body.h"

#include <box2d/box2d.h>

#include <utility>

namespace scarp {
namespace {

bool holdsCharacter(Filter filter) {
    return (filter.mask.bits & 1) != 0 && filter.category.bits != 0;
}

/// Finds whether a point is in a one-way box or polygon that would hold the character.
struct OneWayProbe final : b2QueryCallback {
    const TerrainPhysics& terrain;
    b2Vec2 point;
    bool isInside = false;

    OneWayProbe(const TerrainPhysics& ground, b2Vec2 at) : terrain(ground), point(at) {}

    bool ReportFixture(b2Fixture* fixture) override {
        const b2Filter& filter = fixture->GetFilterData();
        isInside = terrain.isOneWay(*fixture) && holdsCharacter({{filter.categoryBits}, {filter.maskBits}}) &&
                   fixture->TestPoint(point);
        return !isInside;
    }
};

/// Casts the rays of one step's legs, and remembers what they met.
class FloorFinder final : public b2RayCastCallback {
public:
    /// What a foothold is on.
    struct Owner {
        b2Fixture* fixture = nullptr; ///< null for the top of a tile that has no face of its own
        int solidLayer = 0;           ///< of such a tile
    };

    FloorFinder(const b2Body& self, const TerrainPhysics& terrain) : self_(self), terrain_(terrain) {}

    std::vector<Foothold> cast(Point from, double length) {
        from_ = from;
        length_ = length;
        const b2Vec2 start = terrain_.scale().toMeters(from);
        const b2Vec2 end = terrain_.scale().toMeters(from + Point{0, length});
        if (start != end) {
            self_.GetWorld()->RayCast(this, start, end);
        }
        addTileTops();
        return std::exchange(holds_, {});
    }

    [[nodiscard]] Owner ownerOf(const Foothold& hold) const { return owners_[hold.id]; }

private:
    float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& normal,
                        float fraction) override {
        constexpr float goOn = -1;
        const b2Filter& filter = fixture->GetFilterData();
        const bool collides =
            filter.groupIndex >= 0 && holdsCharacter({{filter.categoryBits}, {filter.maskBits}});
        if (fixture->GetBody() == &self_ || fixture->IsSensor() || !collides) {
            return goOn;
        }
        const Point at = from_ + Point{0, fraction * length_};
        if (!terrain_.isOneWay(*fixture)) {
            add({at, {normal.x, normal.y}, Foothold::Kind::Solid}, {fixture});
        } else if (fixture->GetType() == b2Shape::e_edge || !isUnderOneWayGround(at)) {
            add({at, {normal.x, normal.y}, Foothold::Kind::OneWay}, {fixture});
        }
        return goOn;
    }

    /// Boxes and polygons have faces inside the ground too, wherever it happens to be cut up.
    [[nodiscard]] bool isUnderOneWayGround(Point at) const {
        // Two probes, since one could fall in the seam between two shapes.
        return std::ranges::any_of(std::array{-0.05, 0.05}, [&](double aside) {
            OneWayProbe probe(terrain_, terrain_.scale().toMeters(at + Point{aside, -0.25}));
            self_.GetWorld()->QueryAABB(&probe, {probe.point, probe.point});
            return probe.isInside;
        });
    }

    [[nodiscard]] bool isOneWayGround(Pixel pixel) const {
        const CollisionGroups& groups = terrain_.colliders().groups();
        return std::ranges::any_of(groups.grounds(), [&](const Ground& ground) {
            const std::optional<Surface> surface = ground.surfaceAt(pixel);
            return surface && groups.filterOf(*surface).oneWay && holdsCharacter(groups.filterOf(*surface));
        });
    }

    /// Colliders join tiles that are stacked, yet each row of one-way tiles is a platform.
    void addTileTops() {
        const Ground& ground = terrain_.colliders().ground();
        for (const Ground::Part& part : ground.parts()) {
            if (part.cell == 0 || !part.filter.oneWay || !holdsCharacter(part.filter)) {
                continue;
            }
            const int x = toPixel(from_).x;
            const int firstRow = static_cast<int>(std::ceil(from_.y / part.cell));
            for (int y = firstRow * part.cell; y <= from_.y + length_; y += part.cell) {
                if (materialAt(part.chunks, ground.layout(), {x, y}) && isOneWayGround({x, y - 1})) {
                    add({{from_.x, 1.0 * y}, {0, -1}, Foothold::Kind::TileTop}, {nullptr, part.solidLayer});
                }
            }
        }
    }

    void add(Foothold hold, Owner owner) {
        hold.id = static_cast<int>(owners_.size());
        holds_.push_back(hold);
        owners_.push_back(owner);
    }

    const b2Body& self_;
    const TerrainPhysics& terrain_;
    Point from_;
    double length_ = 0;
    std::vector<Foothold> holds_; // of the ray that is being cast
    std::vector<Owner> owners_;   // of all rays
};

} // namespace

std::vector<RigidPart> partsOf(const Character& character) {
    const double height = character.size().y;
    const double leg = character.legLength();
    const double radius = character.radius() * 0.95; // or Box2D's skin jams it in a shaft of its own width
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

std::optional<CollisionEvent> driveCharacter(Character& character, Legs& legs, const Body& player,
                                             World& world, const Character::Surroundings& surroundings) {
    b2Body& body = *player.rigid.body;
    const Scale scale = player.scale;
    const b2Vec2 gravity = body.GetWorld()->GetGravity();
    const Point soles = player.originPose().at + Point{0, character.size().y / 2};

    FloorFinder finder(body, world.terrain());
    std::optional<Foothold> hold;
    bool lifted = true;
    const auto findFloor = [&](double reach) -> std::optional<Character::Floor> {
        lifted = false;
        Rectangle area = player.bounds();
        area.height += reach;
        world.revealBodiesIn(area);
        hold = legs.findFloor(character, soles, reach,
                              [&](Point from, double length) { return finder.cast(from, length); });
        if (!hold) {
            return std::nullopt;
        }
        Character::Floor floor = {hold->at.y - soles.y, {}};
        if (const b2Fixture* fixture = finder.ownerOf(*hold).fixture) {
            floor.velocity =
                scale.toPixels(fixture->GetBody()->GetLinearVelocityFromWorldPoint(scale.toMeters(hold->at)));
            floor.carries = fixture->GetBody()->GetType() == b2_kinematicBody;
        }
        return floor;
    };
    const Character::Move move = character.step(player.velocity(), scale.toPixels(gravity).y,
                                                World::stepSeconds, findFloor, surroundings);
    body.SetGravityScale(static_cast<float>(move.gravityScale));
    body.SetLinearVelocity(scale.toMeters(move.velocity));
    if (lifted) {
        legs.lift();
    }
    if (!hold) {
        return std::nullopt;
    }

    CollisionEvent contact = {.a = player.object.id,
                              .b = {},
                              .serialA = player.serial,
                              .point = hold->at,
                              .normal = hold->normal * -1,
                              .impulse = body.GetMass() * scale.toMeters(move.absorbed)};
    const auto [fixture, solidLayer] = finder.ownerOf(*hold);
    if (fixture == nullptr) {
        std::tie(contact.serialB, contact.b) = world.identifyLayer(solidLayer);
        return contact;
    }
    std::tie(contact.serialB, contact.b) = world.identify(*fixture);
    b2Body& floor = *fixture->GetBody();
    const b2Vec2 weight = std::min(body.GetMass(), 2 * floor.GetMass()) * gravity;
    const bool wake = character.controls().move.x != 0;
    floor.ApplyForce(weight, scale.toMeters(hold->at), wake);
    return contact;
}

} // namespace scarp
