#pragma once

#include "core/play/playground.h"
#include "core/play/toy.h"

class b2MouseJoint;

namespace scarp {

/// One use of a toy.
struct ToyUse {
    Toy toy = Toy::Blast;
    Point at;           ///< the cursor. Grenades, rockets and the gun's shots fly to it from the character.
    double radius = 40; ///< of a blast, in pixels; the drill and the gun take a third of it
    std::string layer = {}; ///< that the gun adds ground to
    std::string material = {};
};

/// Things to try a level with. The playground must outlive this.
class Toys {
public:
    static constexpr int rainBodies = 500;
    static constexpr int fuseSteps = 120;

    explicit Toys(Playground& playground);
    ~Toys();
    Toys(const Toys&) = delete;
    Toys& operator=(const Toys&) = delete;

    /// The drill, the gun and dragging go on until release().
    void press(const ToyUse& use);
    void aim(Point at);
    void release();

    /// Call before each of the playground's steps.
    void advance();

    [[nodiscard]] const std::optional<ToyUse>& held() const { return held_; }

    /// The point of the body that is being dragged.
    [[nodiscard]] std::optional<Point> grip() const;

private:
    struct Shot {
        ToyUse use;
        int steps = 0; // in flight
    };

    void shoot(const ToyUse& use);
    void onCollision(const CollisionEvent& event);
    void land(Serial serial, Point at, bool onGround);
    void advanceHeld();
    void dropBall(Point at, double size);
    void dropCrate(Point at, double size);
    void rain(Point at);
    void grab(Point at);
    [[nodiscard]] b2MouseJoint* joint() const;

    Playground& playground_;
    int subscription_;
    std::optional<ToyUse> held_;
    int heldSteps_ = 0;
    Point drilled_; // last
    std::map<Serial, Shot> shots_;
    b2Body* hand_ = nullptr; // what a dragged body is jointed to; Box2D ends the joint if that body goes
};

} // namespace scarp
