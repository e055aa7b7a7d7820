#pragma once

#include "core/level/machines/track.h"
#include "core/play/world.h"

namespace scarp {

/// Drives kinematic bodies along their paths, and spins them.
class Platforms {
public:
    /// Puts a new one at the first point of its path.
    void admit(const Level& level, Body& body);

    /// While a switch is on, a body runs if it otherwise would not, and the other way round. One that travels
    /// once, and only by a switch, goes back when that is off.
    void setSwitched(Serial serial, bool on);

    /// Sets their velocities for the world's coming step.
    void drive(const Level& level, World& world);

private:
    struct Platform {
        double seconds = 0; // along its path
        double turn = 0;    // degrees
        bool switched = false;
    };

    /// Null if the level has no such path.
    [[nodiscard]] const Track* trackOf(const Level& level, const std::string& path);

    std::map<Serial, Platform> platforms_;
    SharedList<LevelPath> paths_; // that the tracks are of
    std::map<std::string, Track> tracks_;
};

} // namespace scarp
