#pragma once

#include "core/level/machines/joint_def.h"
#include "core/play/world.h"

class b2Joint;

namespace scarp {

struct BrokenJoint {
    enum class Cause : std::uint8_t {
        Force,
        Ground, ///< that it held on to is gone, or was never there
        Body,   ///< at one of its ends is gone, or there never was one
        Switch,
    };

    std::string id;
    int step = 0;
    Cause cause = Cause::Force;
    Point at;
};

[[nodiscard]] constexpr std::array<std::string_view, 4> namesOf(BrokenJoint::Cause /*tag*/) {
    return {"force", "ground", "body", "switch"};
}

/// A level's joints in play. One that holds on to ground lets go when that is dug away, and goes with a piece
/// that is cut loose.
class Joints {
public:
    /// `world` must outlive this.
    explicit Joints(World& world) : world_(world) {}

    /// For a level whose joints or objects differ from `before`, once the world has their bodies. A joint
    /// starts afresh if it or one of its objects has been changed.
    void sync(const Level& level, const Level& before);

    /// For a new piece of debris: the joints that held on to its ground go with it. `parent` is the debris
    /// that it was part of, which has been removed, or 0 if it is out of `level`.
    void handOver(const Level& level, Serial parent, const Fragment& fragment, const Body& piece);

    /// After the ground has changed, and the pieces have been handed over.
    void checkHolds(const Level& level);

    /// After each of the world's steps.
    void finishStep();

    /// While a switch is on, a motor runs if it otherwise would not, and the other way round. A joint that
    /// can have no motor lets go.
    void setSwitched(const std::string& id, bool on);

    /// For a body that has been taken out of play.
    void letGoOf(Serial body);

    /// Those that hold, in the level's order. `blend` is as for Body::pose().
    [[nodiscard]] std::vector<JointState> states(double blend = 1) const;

    /// None unless it holds.
    [[nodiscard]] std::optional<JointState> stateOf(const std::string& id, double blend) const;

    /// In the order that they broke.
    [[nodiscard]] const std::vector<BrokenJoint>& broken() const { return broken_; }

private:
    /// Where a joint, or one of its pulleys, holds on to a layer.
    struct Hold {
        std::string layer;
        Point at;
        Pixel pixel;
    };

    struct Held {
        Joint joint;
        std::vector<JointDef> defs;
        Serial a = 0;
        Serial holder = 0; // an object's body or a piece of debris; 0 for what stays put
        Point at;          // where it was made
        Pixel corner = {}; // of that debris, when it was still in the level
        double clearance = 0;
        std::optional<Hold> hold = {};
        std::vector<Hold> pulleys = {};
        bool switched = false;
        bool isBroken = false;

        // Box2D destroys these with either body. There are none while neither body is dynamic.
        std::vector<b2Joint*> made = {};
    };

    [[nodiscard]] Held prepare(const Level& level, const Joint& joint, const JointEnds& ends);
    [[nodiscard]] bool hasBodies(const Held& held) const;
    [[nodiscard]] bool hasStartedAfresh(const Held& held) const;
    [[nodiscard]] double forceOn(const Held& held) const;
    [[nodiscard]] JointState stateOf(const Held& held, double blend) const;
    void make(Held& held);
    void unmake(Held& held);
    void letGo(Held& held, BrokenJoint::Cause cause);
    void letGoOfLostBodies();

    World& world_;
    std::vector<Held> held_;
    std::map<std::string, std::size_t> places_; // in that, by id
    std::vector<BrokenJoint> broken_;
    std::int64_t removals_ = 0; // the world's, when bodies were last looked for
    int steps_ = 0;
};

} // namespace scarp
