#pragma once

#include "core/physics/rigid.h"
#include "core/play/parts/box_tree.h"

#include <memory>

class b2Fixture;

namespace scarp {

/// The convex shapes that a body is made of, in its own frame, and their fixtures.
///
/// Box2D makes a contact for every two fixtures that are near each other, and both its search for new pairs
/// and its continuous collision cost the square of a body's contacts. So a body can be *lazy*: only the parts
/// that touch something have fixtures. LazyContacts then finds its contacts, and sweepBody() keeps it from
/// passing through things. A sensor round the whole of it, its envelope, lets queries of the world find it.
class BodyParts {
public:
    BodyParts() = default;

    /// It has no fixtures until makeAllFixtures() or makeLazy().
    BodyParts(const RigidBody& rigid, Scale scale, std::span<const RigidPart> parts);

    void makeAllFixtures();

    /// For good. The collision filter stays.
    void makeLazy();
    [[nodiscard]] bool isLazy() const { return envelope_ != nullptr; }

    [[nodiscard]] int count() const { return static_cast<int>(parts_.size()); }
    [[nodiscard]] const b2Shape& shape(int part) const { return *parts_[part].shape; }
    [[nodiscard]] bool isSensor(int part) const { return parts_[part].sensor; }
    [[nodiscard]] const BoxTree& tree() const { return tree_; }

    /// Metres from the body's origin to its furthest point.
    [[nodiscard]] float radius() const { return radius_; }

    /// A box that holds it when the body is at `place`. It takes constant time, and may be loose.
    [[nodiscard]] b2AABB boundsAt(const b2Transform& place) const;

    /// Null if the part has none at the moment.
    [[nodiscard]] b2Fixture* findFixture(int part) const { return parts_[part].fixture; }

    /// Makes one if the part has none.
    b2Fixture& fixture(int part);

    /// Destroys those of a lazy body that are in no contact.
    void dropIdleFixtures();

private:
    struct Part {
        std::shared_ptr<const b2Shape> shape;
        float friction = 0;
        float restitution = 0;
        bool sensor = false;
        b2Fixture* fixture = nullptr;
    };

    b2Body* body_ = nullptr;
    std::vector<Part> parts_;
    BoxTree tree_;
    float radius_ = 0;
    b2Fixture* envelope_ = nullptr;
};

/// Whether a fixture is a lazy body's.
[[nodiscard]] bool isLazyFixture(const b2Fixture& fixture);

} // namespace scarp
