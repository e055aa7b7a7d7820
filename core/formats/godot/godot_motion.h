#pragma once

#include "core/formats/godot/tscn.h"
#include "core/level/level.h"

namespace scarp {

/// Gives a kinematic body's node the AnimationPlayers "travel" and "spin", where it does either. Each has the
/// animation "run", which plays by itself unless the body waits for a switch.
void addGodotMotion(const Level& level, const Object& object, const std::string& node, TscnWriter& scene);

} // namespace scarp
