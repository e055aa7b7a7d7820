#include "core/play/sandbox.h"

#include "core/play/machines/water.h"
#include "core/play/world.h"
#include "core/sim/unbury.h"

#include <box2d/b2_body.h>

namespace scarp {

Sandbox::Sandbox() : world_(std::make_unique<World>()) {}

Sandbox::~Sandbox() = default;

PhysicsChanges Sandbox::sync(const Level& level, FrameProfile* profile, std::optional<PixelRect> view) {
    if (level.settings.pixelsPerMeter != terrain().scale().pixelsPerMeter) {
        clearBalls();
    }
    if (view && intersection(*view, level.layout.bounds()).area() > streaming::maxPixels / 2) {
        view = PixelRect();
    }
    PhysicsChanges changes = world_->sync(level, profile, view, maxSteps);
    if (level != level_) {
        level_ = level;
        for (const auto& [serial, ball] : world_->bodies()) {
            unbury(ball);
        }
    }
    return changes;
}

void Sandbox::dropBall(Point center, double radius) {
    if (world_->bodies().size() == maxBalls) {
        world_->remove(world_->bodies().begin()->first);
    }
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = terrain().scale().toMeters(center);
    definition.angularDamping = 0.8F; // stands in for rolling resistance, so that a ball comes to rest
    const RigidPart part = {.corners = {}, .circle = {{}, radius}, .restitution = 0.35};
    unbury(world_->add(Body(), definition, std::span(&part, 1)));
}

void Sandbox::clearBalls() {
    while (!world_->bodies().empty()) {
        world_->remove(world_->bodies().begin()->first);
    }
}

void Sandbox::unbury(const Body& ball) {
    const CollisionGroups& groups = terrain().colliders().groups();
    if (const Point center = ball.pose().at; isBuried(level_, groups, center)) {
        const Point free = findFreePoint(level_, groups, center, ball.rigid.radius).value_or(center);
        b2Body& rigid = *ball.rigid.body;
        rigid.SetTransform(ball.scale.toMeters(free), rigid.GetAngle());
        rigid.SetLinearVelocity({0, 0});
        rigid.SetAwake(true);
    }
}

void Sandbox::advance(double seconds, FrameProfile* profile) {
    secondsDue_ = isMoving() ? std::min(secondsDue_ + seconds, maxSteps * World::stepSeconds) : 0;
    while (secondsDue_ >= World::stepSeconds) {
        const ScopedTimer timer(profile, Stage::Physics);
        for (const Body* ball : world_->movers()) {
            if (level_.settings.buoyancy && level_.settings.waterLine && ball->isAwake()) {
                floatInWater(*ball, level_.settings, World::stepSeconds);
            }
        }
        world_->step();
        world_->events().deliver(0);
        secondsDue_ -= World::stepSeconds;
    }
    PixelRect arena = level_.layout.bounds().grown(1024);
    arena.bottom = std::min(level_.settings.drowningLine().value_or(arena.bottom) + 32, arena.bottom);
    for (auto next = world_->bodies().begin(); next != world_->bodies().end();) {
        const auto& [serial, ball] = *next;
        ++next; // before its ball is removed
        if (!arena.contains(toPixel(ball.pose().at))) {
            world_->remove(serial);
        }
    }
}

std::vector<Ball> Sandbox::balls() const {
    std::vector<Ball> balls;
    for (const auto& [serial, ball] : world_->bodies()) {
        balls.push_back({ball.pose().at, ball.rigid.radius, ball.rigid.body->GetAngle(), ball.isAwake()});
    }
    return balls;
}

bool Sandbox::isMoving() const {
    return std::ranges::any_of(world_->bodies(), [](const auto& entry) { return entry.second.isAwake(); });
}

const TerrainPhysics& Sandbox::terrain() const {
    return world_->terrain();
}

} // namespace scarp
