#pragma once

#include "core/formats/common/draft/level_draft.h"

// Scarp's export gives Tiled its fields as properties. These take colours and light back out of those, and
// list the other fields as not carried over.

namespace scarp {

/// The level's property that names the materials that glow, for which a map has no place.
inline constexpr const char* glowingProperty = "glowingMaterials";

/// For an object that Scarp has exported, once it has its kind and its properties.
void takeScarpFields(Object& object, LevelDraft& draft);

/// For a light that Scarp has exported as a tile: its sprite's pivot.
[[nodiscard]] Point takeLightPivot(Object& light, LevelDraft& draft);

/// For any map, once the level has its properties.
void takeScarpSettings(LevelDraft& draft);

} // namespace scarp
