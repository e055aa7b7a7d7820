#include "core/play/sandbox.h"

#include "core/physics/rigid.h"
#include "core/play/unbury.h"

#include <box2d/box2d.h>
#include <utility>

namespace scarp {

class Sandbox::OneWayListener final : public b2ContactListener {
public:
    explicit OneWayListener(const TerrainPhysics& terrain) : terrain_(terrain) {}

    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
        contact->SetEnabled(!terrain_.passesThrough(*contact));
    }

private:
    const TerrainPhysics& terrain_;
};

Sandbox::Sandbox()
    : world_(std::make_unique<b2World>(b2Vec2(0, 0))), terrain_(*world_), walls_(*world_),
      listener_(std::make_unique<OneWayListener>(terrain_)) {
    world_->SetContactListener(listener_.get());
}

Sandbox::~Sandbox() {
    world_->SetContactListener(nullptr);
}

PhysicsChanges Sandbox::follow(const Level& level, FrameProfile* profile, std::optional<PixelRect> view) {
    if (level.settings.pixelsPerMeter != terrain_.scale().pixelsPerMeter) {
        clearBalls();
    }
    std::vector<PixelRect> areas;
    if (const PixelRect shown = intersection(view.value_or(PixelRect()), level.layout.bounds());
        !shown.empty() && shown.area() <= Focus::mostPixels / 2) {
        areas.push_back(shown);
    }
    for (const b2Body* ball : balls_) {
        const Scale scale = terrain_.scale();
        areas.push_back(reachOf(*ball, ball->GetFixtureList()->GetShape()->m_radius * scale.pixelsPerMeter,
                                scale, mostSteps));
    }
    PhysicsChanges changes = terrain_.follow(
        level, profile, view ? Focus(level.layout, areas, terrain_.colliders().focus()) : Focus());
    walls_.follow(level);
    const bool edited = std::exchange(level_, level) != level;
    const b2Vec2 gravity(static_cast<float>(level.settings.gravity.x),
                         static_cast<float>(level.settings.gravity.y));
    for (b2Body* ball : balls_) {
        if (gravity != world_->GetGravity()) {
            ball->SetAwake(true);
        }
        if (edited) {
            unbury(*ball);
        }
    }
    world_->SetGravity(gravity);
    return changes;
}

void Sandbox::dropBall(Point center, double radius) {
    if (balls_.size() == mostBalls) {
        world_->DestroyBody(balls_.front());
        balls_.erase(balls_.begin());
    }
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.position = terrain_.scale().toMeters(center);
    body.angularDamping = 0.8F; // stands in for rolling resistance, so that a ball comes to rest
    b2CircleShape circle;
    circle.m_radius = terrain_.scale().toMeters(radius);
    b2FixtureDef fixture;
    fixture.shape = &circle;
    fixture.density = 1;
    fixture.friction = 0.6F;
    fixture.restitution = 0.35F;
    balls_.push_back(world_->CreateBody(&body));
    balls_.back()->CreateFixture(&fixture);
    unbury(*balls_.back());
}

void Sandbox::clearBalls() {
    for (b2Body* ball : balls_) {
        world_->DestroyBody(ball);
    }
    balls_.clear();
}

void Sandbox::unbury(b2Body& ball) {
    const Scale scale = terrain_.scale();
    const Point center = scale.toPixels(ball.GetPosition());
    const CollisionGroups& groups = terrain_.colliders().groups();
    if (isBuried(level_, groups, center)) {
        const double radius = ball.GetFixtureList()->GetShape()->m_radius * scale.pixelsPerMeter;
        ball.SetTransform(scale.toMeters(wayOut(level_, groups, center, radius).value_or(center)),
                          ball.GetAngle());
        ball.SetLinearVelocity({0, 0});
        ball.SetAwake(true);
    }
}

void Sandbox::advance(double seconds, FrameProfile* profile) {
    secondsDue_ = isMoving() ? std::min(secondsDue_ + seconds, mostSteps * stepSeconds) : 0;
    while (secondsDue_ >= stepSeconds) {
        const ScopedTimer timer(profile, Stage::Physics);
        world_->Step(static_cast<float>(stepSeconds), 8, 3);
        secondsDue_ -= stepSeconds;
    }
    PixelRect arena = terrain_.colliders().ground().layout().bounds().grown(1024);
    arena.bottom = std::min(level_.settings.waterLine.value_or(arena.bottom) + 32, arena.bottom);
    std::erase_if(balls_, [&](b2Body* ball) {
        const bool gone = !arena.contains(toPixel(terrain_.scale().toPixels(ball->GetPosition())));
        if (gone) {
            world_->DestroyBody(ball);
        }
        return gone;
    });
}

std::vector<Ball> Sandbox::balls() const {
    const Scale scale = terrain_.scale();
    std::vector<Ball> balls;
    balls.reserve(balls_.size());
    for (const b2Body* ball : balls_) {
        balls.push_back({scale.toPixels(ball->GetPosition()),
                         ball->GetFixtureList()->GetShape()->m_radius * scale.pixelsPerMeter,
                         ball->GetAngle(), ball->IsAwake()});
    }
    return balls;
}

bool Sandbox::isMoving() const {
    return std::any_of(balls_.begin(), balls_.end(), [](const b2Body* ball) { return ball->IsAwake(); });
}

} // namespace scarp
