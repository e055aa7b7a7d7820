#pragma once

#include "core/colliders/groups.h"
#include "core/editor/checks/problems.h"

// The parts of findProblems(), one a file.

namespace scarp {

/// Broken references within the level, and values that are missing or break their field's rules.
void findPropertyProblems(const Level& level, std::vector<Problem>& problems);

/// Objects that are out of place, and shapes that Box2D would refuse.
void findObjectProblems(const Level& level, const CollisionGroups& groups, std::vector<Problem>& problems);

/// Joints that hold nothing or have impossible limits, bodies that are off their paths, and idle switches.
void findMachineProblems(const Level& level, std::vector<Problem>& problems);

/// Spawn points that are over nothing, or cut off from the others. Those that are out of place are passed
/// over.
void findSpawnProblems(const Level& level, std::vector<Problem>& problems);

/// Specks, costly chunks, and ground that cannot be seen.
void findGroundProblems(const Level& level, const CollisionGroups& groups, std::vector<Problem>& problems,
                        Progress* progress);

/// Terrain that no rule tiles, tiles that the rules would not lay, and too many kinds of ground.
void findTileProblems(const Level& level, std::vector<Problem>& problems);

/// How messages name one.
[[nodiscard]] std::string describeObject(const Object& object);

} // namespace scarp
