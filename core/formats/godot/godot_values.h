#pragma once

#include "core/level/objects/property.h"

#include <string>
#include <vector>

namespace scarp {

// Metadata, as a scene file spells it.

/// Keys, each with a value that is spelled already.
using GodotMembers = std::vector<std::pair<std::string_view, std::string>>;

[[nodiscard]] std::string godotDictionary(const GodotMembers& members);
[[nodiscard]] std::string godotArray(const std::vector<std::string>& items);

/// By name. Each value has the Godot type that suits it, and a reference into another level is a dictionary.
[[nodiscard]] std::string godotDictionary(const Properties& properties);

/// Null if it is empty.
[[nodiscard]] std::string godotNameOrNull(std::string_view name);

} // namespace scarp
