#pragma once

#include "core/level/machines/kinematics.h"
#include "core/level/objects/level_path.h"

namespace scarp {

/// A path, measured out for the bodies that follow it.
class Track {
public:
    explicit Track(const LevelPath& path);

    /// Where a body's centre is after it has run for so long. Logarithmic in the path's points.
    [[nodiscard]] Point placeAt(const Kinematics& how, double seconds) const;

    /// Until it is back at its start and about to leave again, or with Travel::Once until it has arrived. 0
    /// if it does not move.
    [[nodiscard]] double secondsOf(const Kinematics& how) const;

    /// With Travel::Repeat made one of the others.
    [[nodiscard]] Travel travelOf(const Kinematics& how) const;

private:
    [[nodiscard]] std::size_t stretchesOf(const Kinematics& how) const;
    [[nodiscard]] double secondsOneWay(const Kinematics& how) const;
    [[nodiscard]] Point pointAt(double distance) const;

    // All three end with the way back to the first point, even if the path is open.
    std::vector<Point> line_;
    std::vector<double> distances_; // along the line, to each of its points
    std::vector<double> marks_;     // the same to each of the path's own
    bool closed_;
};

} // namespace scarp
