#pragma once

#include "core/formats/common/draft/level_draft.h"

// Scarp's export gives Tiled its fields as properties. These take them back out of those, and list the fields
// that cannot come back as not carried over.

namespace scarp {

/// The level's property that names the materials that glow, for which a map has no place.
inline constexpr const char* glowingProperty = "glowingMaterials";

/// Whether an import takes a property of that name for an object's field. One that is left out while it has
/// its default is only taken where it applies, since it is more likely to be the user's elsewhere.
[[nodiscard]] bool isTakenBack(std::string_view field, const FieldInfo& info);

/// For an object that Scarp has exported, once it has its kind, its body and its properties. Its links have
/// the ids of the level that was exported.
void takeScarpFields(Object& object, LevelDraft& draft);

/// Gives those links the ids of the finished level.
void followScarpLinks(OpenedLevel& opened);

/// For a light that Scarp has exported as a tile: its sprite's pivot.
[[nodiscard]] Point takeLightPivot(Object& light, LevelDraft& draft);

/// For any map, once the level has its properties.
void takeScarpSettings(LevelDraft& draft);

} // namespace scarp
