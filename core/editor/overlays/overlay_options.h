#pragma once

namespace scarp {

/// What is drawn over a level.
struct OverlayOptions {
    bool colliders = true;
    bool quadtree = false;
    bool chunks = false;
    bool grid = false;
    bool objects = true;
    bool labels = false; ///< of all objects and paths, and not only of those that are selected or pointed at
    bool arrows = true;  ///< likewise, for their references and points
    bool joints = true;
    bool trail = true; ///< of the character, in the last play
    bool jump = false; ///< how far one from the pointer reaches
    bool parallax = true;
    bool paint = true;
    bool light = true;
    bool sight = false;
    bool distance = false;
    bool clearance = false;

    // Of bodies in play.
    bool contacts = false;
    bool normals = false;
    bool bounds = false;
    bool velocities = false;
    bool sleepers = false;
};

} // namespace scarp
