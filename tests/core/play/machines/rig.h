#pragma once

#include "tests/core/play/scene.h"
#include "tests/support/machines.h"

#include <gmock/gmock.h>

namespace scarp::test {

/// In play: 1024 x 512, with dirt above row 50 and from row 400 down, and what a script adds.
struct Rig : PlayScene {
    static constexpr double gravity = 9.8 * 32; ///< pixels a second squared

    explicit Rig(std::string_view script, const Level& start = with(flatGround(), Rectangle{{}, 1024, 50}))
        : PlayScene(scripted(start, script)) {}

    void apply(std::string_view script) { sync(scripted(level(), script)); }

    [[nodiscard]] bool has(const std::string& id) { return world().findAuthored(id) != nullptr; }

    [[nodiscard]] const Body& body(const std::string& id) {
        if (!has(id)) {
            throw std::out_of_range(id + " has no body");
        }
        return *world().findAuthored(id);
    }

    [[nodiscard]] Point place(const std::string& id) { return body(id).originPose().at; }
    [[nodiscard]] double angle(const std::string& id) { return body(id).pose().angle; }
    [[nodiscard]] Point soles() const {
        return player()->originPose().at + Point{0, character()->size().y / 2};
    }

    /// Each as "id: cause".
    [[nodiscard]] std::vector<std::string> brokenJoints() const {
        std::vector<std::string> lines(joints().broken().size());
        std::ranges::transform(joints().broken(), lines.begin(), [](const BrokenJoint& joint) {
            return fmt::format("{}: {}", joint.id, nameOf(joint.cause));
        });
        return lines;
    }

    /// The seconds from the first time that `value()` rises through 0 to the third, halved.
    template <class Value>
    [[nodiscard]] double periodOf(const Value& value) {
        std::vector<double> crossings;
        for (double before = value(); crossings.size() < 3 && steps() < 2000;) {
            run(1);
            const double now = value();
            if (before < 0 && now >= 0) {
                crossings.push_back((steps() - now / (now - before)) * World::stepSeconds);
            }
            before = now;
        }
        return crossings.size() == 3 ? (crossings[2] - crossings[0]) / 2 : 0;
    }
};

} // namespace scarp::test
