#pragma once

#include "core/formats/godot/tscn.h"
#include "core/level/level.h"

namespace scarp {

/// An object's node in the scene.
struct GodotBody {
    std::string node;
    double mass = 0; ///< kg; 0 unless it is dynamic
};

/// Adds the node "Joints", if the level has any. Each has its settings as metadata, and is made of Godot's
/// joints as far as there are such. `bodies` has the objects that have a body, by id.
void addGodotJoints(const Level& level, const std::map<std::string, GodotBody>& bodies, TscnWriter& scene);

/// What Godot has no way to do for a joint, each as a few words.
[[nodiscard]] std::vector<std::string_view> godotLacks(const Joint& joint, bool godot4);

} // namespace scarp
