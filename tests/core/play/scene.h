#pragma once

#include "core/level/edit/edit.h"
#include "core/play/toys.h"

namespace scarp::test {

/// 1024 x 512, with dirt from row 400 down.
[[nodiscard]] inline Level flatGround() {
    Level level = newLevel({1024, 512, 64}).value();
    editTerrain(level, 0, Rectangle{{0, 400}, 1024, 112}, Ink::fill(0));
    return level;
}

[[nodiscard]] inline Level with(Level level, const Shape& shape, Ink ink = Ink::fill(0)) {
    editTerrain(level, 0, shape, ink);
    return level;
}

[[nodiscard]] inline Object thing(std::string id, ObjectShape shape, BodyType body = BodyType::Dynamic) {
    Object object;
    object.id = std::move(id);
    object.shape = std::move(shape);
    object.body = body;
    return object;
}

[[nodiscard]] inline ParametricShape ringAt(Point center, double radius, double hole) {
    return {ParametricShape::Form::Ring, center, {2 * radius, 2 * radius}, hole};
}

[[nodiscard]] inline Level with(Level level, const Object& object) {
    level.objects.set(level.objects.size(), object);
    return level;
}

/// A playground, its toys, and the enters and exits so far.
struct PlayScene : Playground {
    Toys toys{*this};
    std::vector<CollisionEvent> events;

    explicit PlayScene(Level start) : Playground(std::move(start)) {
        world().events().subscribe([this](const CollisionEvent& event) {
            if (event.type != EventType::Stay) {
                events.push_back(event);
            }
        });
    }

    void run(int count) {
        for (int i = 0; i < count; ++i) {
            toys.advance();
            step();
        }
    }

    void edit(const Shape& shape, Ink ink) { sync(with(level(), shape, ink)); }

    [[nodiscard]] std::vector<const Body*> all(Body::Role role) const {
        std::vector<const Body*> found;
        for (const auto& [serial, body] : world().bodies()) {
            if (body.role == role) {
                found.push_back(&body);
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<const Body*> debris() const { return all(Body::Role::Debris); }
    [[nodiscard]] Point at(std::size_t object = 0) const {
        return all(Body::Role::Authored).at(object)->originPose().at;
    }
    [[nodiscard]] std::int64_t solidPixels() const {
        return world().terrain().colliders().ground().solidPixels();
    }
};

} // namespace scarp::test
