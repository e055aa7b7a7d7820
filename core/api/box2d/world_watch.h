#pragma once

class b2Body;
class b2World;

namespace scarp {

/// Finds out when a b2World is destroyed, which Box2D tells nobody.
///
/// It keeps a disabled body in the world, with one edge of no length. Assumes that Box2D copies that shape
/// with Clone(), and runs its virtual destructor when the world goes.
class WorldWatch {
public:
    WorldWatch() = default;
    WorldWatch(const WorldWatch&) = delete;
    WorldWatch& operator=(const WorldWatch&) = delete;
    ~WorldWatch() { release(); }

    /// Makes the body, unless that has been done. Not in a callback.
    void start(b2World& world);

    /// Stops watching, and leaves the body where it is.
    void release();

    [[nodiscard]] b2Body* body() const { return body_; } ///< null unless it is watching
    [[nodiscard]] bool isWorldGone() const { return isWorldGone_; }

private:
    struct Shape;

    b2Body* body_ = nullptr;
    Shape* shape_ = nullptr;
    bool isWorldGone_ = false;
};

} // namespace scarp
