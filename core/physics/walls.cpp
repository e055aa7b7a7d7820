#include "core/physics/walls.h"

#include "core/level/walls.h"
#include "core/physics/scale.h"

#include <box2d/box2d.h>

namespace scarp {

WallPhysics::~WallPhysics() {
    if (body_ != nullptr) {
        world_.DestroyBody(body_);
    }
}

void WallPhysics::sync(const Level& level) {
    std::vector<PixelRect> walls = wallsOf(level);
    if (walls == walls_ && level.settings.pixelsPerMeter == pixelsPerMeter_) {
        return;
    }
    walls_ = std::move(walls);
    pixelsPerMeter_ = level.settings.pixelsPerMeter;
    if (body_ != nullptr) {
        world_.DestroyBody(body_);
    }
    const b2BodyDef definition;
    body_ = walls_.empty() ? nullptr : world_.CreateBody(&definition);
    const Scale scale = {pixelsPerMeter_};
    for (const PixelRect wall : walls_) {
        const Point half = toPoint({wall.width(), wall.height()}) / 2;
        b2PolygonShape box;
        box.SetAsBox(scale.toMeters(half.x), scale.toMeters(half.y),
                     scale.toMeters(toPoint(wall.origin()) + half), 0);
        b2FixtureDef fixture;
        fixture.shape = &box;
        fixture.friction = 0.6F;
        fixture.filter.categoryBits = 0xffff;
        body_->CreateFixture(&fixture);
    }
}

} // namespace scarp
