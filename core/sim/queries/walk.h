#pragma once

#include "core/sim/queries/shape_cast.h"

namespace scarp {

/// A shape that moves over the ground's pixels with no physics engine.
struct Walk {
    RoundedPolygon shape;
    Point position;
    double stepHeight = 0;
    double steepness = 1; ///< the most pixels up for one across
    bool grounded = false;

    // What the last move met.
    bool hitWall = false;
    bool hitCeiling = false;
    GroundSpot floor = {}; ///< if it is grounded
    Point normal = {};     ///< of that
};

/// Across, and then up or down. On the ground it climbs and descends steps and slopes, and slides off those
/// that are too steep. The shape must start on air.
void moveOverGround(const FilteredGround& ground, Walk& walk, Point move);

} // namespace scarp
