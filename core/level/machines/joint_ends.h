#pragma once

#include "core/level/level.h"

#include <set>

namespace scarp {

// Where joints are in a level, and what they hold on to.

struct JointEnds {
    const Object* a = nullptr;
    const Object* b = nullptr;    ///< or null
    const Layer* layer = nullptr; ///< or null
    Point onA;                    ///< the anchors, in the level. Those of a pin are the same
    Point onB;

    [[nodiscard]] double distance() const { return length(onA - onB); }
};

/// A joint that holds, as it is at one moment.
struct JointState {
    const Joint* joint = nullptr;
    Point onA;
    Point onB;
    Point axis;        ///< of unit length
    double length = 0; ///< pixels, at rest; of a distance joint or a rope
    Point center;      ///< of `a`
    double radius = 0; ///< round that, which holds all of `a`
    double turn = 0;   ///< degrees that `a` has turned against what holds it
    double force = 0;  ///< N, in the last step
};

/// None if the level lacks something that it names, which only a file can bring about.
[[nodiscard]] std::optional<JointEnds> endsOf(const Level& level, const Joint& joint);

/// Sets its anchors from points of the level. `ends` has the objects that it names.
void setAnchors(Joint& joint, const JointEnds& ends);

/// The rising indices of those that have the object at either end.
[[nodiscard]] std::vector<std::size_t> jointsOn(const Level& level, std::string_view object);

/// Adds the ids of the dynamic objects that joints tie to any of `objects`, directly or through one another.
void addJointedBodies(const Level& level, std::set<std::string>& objects);

/// Pixels from its anchor within which a joint finds ground to hold on to.
inline constexpr int jointReach = 4;

/// The layer's pixel of ground that is nearest to `at`, within that reach.
[[nodiscard]] std::optional<Pixel> findHold(const Level& level, const Layer& layer, Point at);

/// The frontmost layer that would hold a joint there, and a solid one before scenery. Null if none would.
[[nodiscard]] const Layer* layerToHold(const Level& level, Point at);

/// Pixels round a pin in solid ground within which the object passes through that ground, so that a door
/// which is flush with its frame can swing. 0 for any other joint.
[[nodiscard]] double clearanceOf(const Joint& joint, const JointEnds& ends);

} // namespace scarp
