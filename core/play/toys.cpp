#include "core/play/toys.h"

#include "core/base/noise.h"
#include "core/level/edit/linked_layers.h"
#include "core/sim/unbury.h"

#include <box2d/box2d.h>

#include <utility>

namespace scarp {
namespace {

constexpr int gunSteps = 4;      // between shots
constexpr int flightSteps = 600; // after which a shot that has met nothing is gone

/// In pixels, and not too small to see.
double meterOf(const Level& level) {
    return std::max(level.settings.pixelsPerMeter, 16.0);
}

} // namespace

Toys::Toys(Playground& playground)
    : playground_(playground), subscription_(playground.world().events().subscribe(
                                   [this](const CollisionEvent& event) { onCollision(event); })) {}

Toys::~Toys() {
    release();
    playground_.world().events().unsubscribe(subscription_);
}

void Toys::press(const ToyUse& use) {
    release();
    const double meter = meterOf(playground_.level());
    switch (use.toy) {
    case Toy::Blast: playground_.blast({use.at, use.radius}); break;
    case Toy::Grenade:
    case Toy::Rocket: shoot(use); break;
    case Toy::Ball: dropBall(use.at, meter / 2); break;
    case Toy::Crate: dropCrate(use.at, meter * 0.75); break;
    case Toy::Rain: rain(use.at); break;
    case Toy::Drag: grab(use.at); [[fallthrough]];
    case Toy::Drill:
    case Toy::Gun:
        held_ = use;
        heldSteps_ = 0;
        drilled_ = use.at;
        advanceHeld();
        break;
    }
}

void Toys::aim(Point at) {
    if (held_) {
        held_->at = at;
    }
}

void Toys::release() {
    held_.reset();
    if (hand_ != nullptr) {
        playground_.world().box2d().DestroyBody(std::exchange(hand_, nullptr));
    }
}

void Toys::advanceHeld() {
    if (held_->toy == Toy::Drill) {
        const double radius = radiusOf(held_->toy, held_->radius);
        const int bites = static_cast<int>(std::min(length(held_->at - drilled_) / radius, 32.0)) + 1;
        for (int bite = 1; bite <= bites; ++bite) {
            playground_.drill({drilled_ + (held_->at - drilled_) * (1.0 * bite / bites), radius});
        }
        drilled_ = held_->at;
    } else if (held_->toy == Toy::Gun && heldSteps_ % gunSteps == 0) {
        shoot(*held_);
    } else if (b2MouseJoint* pull = joint()) {
        pull->SetTarget(playground_.world().terrain().scale().toMeters(held_->at));
        pull->GetBodyB()->SetAwake(true);
    }
    ++heldSteps_;
}

void Toys::advance() {
    if (held_) {
        advanceHeld();
    }
    std::erase_if(shots_, [&](const auto& shot) { return playground_.world().find(shot.first) == nullptr; });
    std::vector<Serial> due;
    for (auto& [serial, shot] : shots_) {
        const int maxSteps = shot.use.toy == Toy::Grenade ? fuseSteps : flightSteps;
        ++shot.steps;
        if (shot.steps > maxSteps) {
            due.push_back(serial);
        }
    }
    for (const Serial serial : due) {
        if (const Body* body = playground_.world().find(serial)) {
            land(serial, body->pose().at, false);
        }
    }
}

/// A rocket flies straight. The others are lobbed so that they come down on the cursor, if it is in range.
void Toys::shoot(const ToyUse& use) {
    const Level& level = playground_.level();
    const double meter = meterOf(level);
    const Body* player = playground_.player();
    const Point from = player != nullptr ? player->pose().at : use.at - Point{2, 4} * meter;
    const Point way = use.at != from ? use.at - from : Point{1, 0};
    const bool rocket = use.toy == Toy::Rocket;
    const double speed = meter * (use.toy == Toy::Grenade ? 9 : 20);
    const double seconds = std::min(length(way) / speed, 1.5);
    const Point fall = level.settings.gravity * (level.settings.pixelsPerMeter * seconds / 2);

    Object shot;
    shot.id = nameOf(use.toy);
    shot.bullet = true;
    shot.velocity = way * (speed / length(way)) - (rocket ? Point() : fall);
    shot.restitution = use.toy == Toy::Grenade ? 0.5 : 0;
    shot.density = 4;
    shot.shape = Circle{from, meter / 6};
    shot.color = use.toy == Toy::Gun ? (*level.materials)[findMaterial(level, use.material).value_or(0)].color
                                     : rgb(0x9bc53d);
    if (rocket) {
        shot.shape = movedBy(
            Polygon{{Point{-0.25, -0.1} * meter, Point{0.25, 0} * meter, Point{-0.25, 0.1} * meter}}, from);
        shot.angle = angleOf(way);
        shot.color = rgb(0xff8a4c);
    }
    const Body& body = playground_.addToy(shot);
    body.rigid.body->SetGravityScale(rocket ? 0 : 1);
    body.rigid.body->SetAngularDamping(3);
    World::joinPlayersGroup(body);
    shots_.emplace(body.serial, Shot{use});
}

/// A grenade waits for its fuse. Other shots land on the first thing that they hit.
void Toys::onCollision(const CollisionEvent& event) {
    if (event.type != EventType::Enter || event.sensor) {
        return;
    }
    for (const Serial serial : {event.serialA, event.serialB}) {
        const auto shot = shots_.find(serial);
        if (shot != shots_.end() && shot->second.use.toy != Toy::Grenade) {
            land(serial, event.point, isLayerOrBorder(event.serialB));
        }
    }
}

void Toys::land(Serial serial, Point at, bool onGround) {
    const ToyUse use = shots_.extract(serial).mapped().use;
    playground_.world().remove(serial);
    if (use.toy != Toy::Gun) {
        playground_.blast({at, use.radius});
        return;
    }
    Level level = playground_.level();
    const Result<std::size_t> layer = findLayer(level, use.layer);
    const Result<MaterialId> material = findMaterial(level, use.material);
    if (!onGround || !layer || !material) {
        return; // it would hang in the air, or what it is made of has been deleted since
    }
    const int cell = gridOf(level, level.layers[leaderOf(level, *layer)]).cell;
    const Circle blob = {at, std::max(radiusOf(use.toy, use.radius), cell * 0.75)};
    fillLinked(level, *layer, rasterize(blob, level.layout.bounds()), {*material, FillMode::Behind});
    playground_.sync(std::move(level));
}

void Toys::dropBall(Point at, double size) {
    Object ball = newObject(ObjectKind::Prop);
    ball.id = "ball";
    ball.shape = Circle{at, size / 2};
    ball.color = rgb(0xff6b5b);
    ball.restitution = 0.35;
    // The damping stands in for rolling resistance, so that it comes to rest.
    playground_.addToy(ball).rigid.body->SetAngularDamping(0.8F);
}

void Toys::dropCrate(Point at, double size) {
    Object crate = newObject(ObjectKind::Prop);
    crate.id = "crate";
    crate.shape = Rectangle{at - Point{size, size} / 2, size, size};
    crate.restitution = 0;
    playground_.addToy(crate);
}

/// In rows from the cursor upwards, wherever there is room.
void Toys::rain(Point at) {
    constexpr int across = 40;
    constexpr int maxRows = 2000;
    const Level& level = playground_.level();
    const double size = meterOf(level) * 0.375;
    int dropped = 0;
    for (int i = 0; i < across * maxRows && dropped < rainBodies; ++i) {
        const Pixel place = {i % across - across / 2, -(i / across)};
        const Point center = at + (toPoint(place) + Point{0.25 * hashUnit(i, 0, 0), 0}) * (1.6 * size);
        const auto isTaken = [&](Point corner) {
            return isBlocked(level, playground_.world().terrain().colliders().groups(), corner);
        };
        if (center.x > 0 && center.x < level.layout.width && !isTaken(center) &&
            std::ranges::none_of(outlineOf(Rectangle{center - Point{size, size} / 2, size, size}, 0),
                                 isTaken)) {
            if (dropped % 2 == 0) {
                dropBall(center, size);
            } else {
                dropCrate(center, size);
            }
            ++dropped;
        }
    }
}

/// Takes the body under the cursor, or else the nearest one, if it is close.
void Toys::grab(Point at) {
    World& world = playground_.world();
    const Scale scale = world.terrain().scale();
    const Body* nearest = nullptr;
    double gap = meterOf(playground_.level()) / 2;
    for (const auto& [serial, body] : world.bodies()) {
        const double distance = body.contains(at) ? 0 : length(body.core() - at);
        if (body.moves() && distance <= gap) {
            nearest = &body;
            gap = distance;
        }
    }
    if (nearest == nullptr) {
        return;
    }
    const b2BodyDef still;
    b2MouseJointDef pull;
    hand_ = world.box2d().CreateBody(&still);
    pull.bodyA = hand_;
    pull.bodyB = nearest->rigid.body;
    pull.target = scale.toMeters(gap > 0 ? nearest->core() : at);
    pull.maxForce = 1000 * pull.bodyB->GetMass();
    b2LinearStiffness(pull.stiffness, pull.damping, 5, 0.7F, pull.bodyA, pull.bodyB);
    world.box2d().CreateJoint(&pull);
}

b2MouseJoint* Toys::joint() const {
    if (hand_ == nullptr || hand_->GetJointList() == nullptr) {
        return nullptr;
    }
    return static_cast<b2MouseJoint*>(hand_->GetJointList()->joint);
}

std::optional<Point> Toys::grip() const {
    const b2MouseJoint* pull = joint();
    if (pull == nullptr) {
        return std::nullopt;
    }
    return playground_.world().terrain().scale().toPixels(pull->GetAnchorB());
}

} // namespace scarp
