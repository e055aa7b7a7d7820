#pragma once

#include <set>
#include <vector>

class b2Body;
class b2World;

namespace scarp {

/// Joints that contradict each other, or whose levers are thousands of times as long as their bodies, can
/// overflow Box2D's floats within one step. The NaN then spreads to all that they touch, static bodies too.
class OverflowGuard {
public:
    /// Call it before the step.
    void remember(b2World& world);

    /// Puts each body that has overflowed since then back where it was, at rest.
    void recover();

    [[nodiscard]] bool hasRecovered(const b2Body* body) const { return recovered_.contains(body); }

private:
    struct Place {
        b2Body* body = nullptr;
        float x = 0;
        float y = 0;
        float angle = 0;
    };

    std::vector<Place> places_;
    std::set<const b2Body*> recovered_;
};

} // namespace scarp
