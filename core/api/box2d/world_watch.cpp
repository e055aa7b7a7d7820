#include "core/api/box2d/world_watch.h"

#include <box2d/box2d.h>

#include <new>

namespace scarp {

struct WorldWatch::Shape : b2EdgeShape {
    WorldWatch* watch = nullptr;

    Shape() { SetTwoSided({0, 0}, {0, 0}); }
    Shape(const Shape&) = delete;
    Shape& operator=(const Shape&) = delete;

    ~Shape() override {
        if (watch != nullptr) {
            watch->isWorldGone_ = true;
            watch->release();
        }
    }

    b2Shape* Clone(b2BlockAllocator* allocator) const override {
        // Box2D frees it as a b2EdgeShape, and has one size of block for 33 to 64 bytes.
        static_assert(sizeof(b2EdgeShape) > 32 && sizeof(Shape) <= 64);
        return new (allocator->Allocate(sizeof(Shape))) Shape();
    }
};

void WorldWatch::start(b2World& world) {
    if (body_ != nullptr) {
        return;
    }
    b2BodyDef definition;
    definition.enabled = false;
    body_ = world.CreateBody(&definition);
    const Shape shape;
    shape_ = static_cast<Shape*>(body_->CreateFixture(&shape, 0)->GetShape());
    shape_->watch = this;
}

void WorldWatch::release() {
    if (shape_ != nullptr) {
        shape_->watch = nullptr;
    }
    shape_ = nullptr;
    body_ = nullptr;
}

} // namespace scarp
