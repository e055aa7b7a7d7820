#pragma once

#include "core/level/level.h"

class b2Body;
class b2World;

namespace scarp {

/// Keeps a static body in a Box2D world in step with wallsOf(). The world must outlive this.
class WallPhysics {
public:
    explicit WallPhysics(b2World& world) : world_(world) {}
    ~WallPhysics();
    WallPhysics(const WallPhysics&) = delete;
    WallPhysics& operator=(const WallPhysics&) = delete;

    void sync(const Level& level);
    [[nodiscard]] b2Body* body() const { return body_; } ///< null if there are no walls

    /// Forgets the body, and no longer needs the world. There must be no sync() after it.
    void release() { body_ = nullptr; }

private:
    b2World& world_;
    b2Body* body_ = nullptr;
    std::vector<PixelRect> walls_;
    double pixelsPerMeter_ = 0;
};

} // namespace scarp
