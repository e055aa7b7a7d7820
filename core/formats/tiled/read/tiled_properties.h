#pragma once

#include "core/formats/common/draft/level_draft.h"

// Tiled's custom properties, and the colours and object references that they can hold.

namespace scarp {

/// Tiled's "#rrggbb" or "#aarrggbb", where the # may be missing. None for empty text.
[[nodiscard]] std::optional<Color> readTiledColor(const JsonReader& reader);

/// Adds the member "properties" of `owner`. A class's members get its name and a dot before theirs.
void readTiledProperties(const JsonReader& owner, LevelDraft& draft, Properties& properties);

/// The id that a Tiled object gets, or nothing for the number 0.
[[nodiscard]] std::string tiledObjectId(int number);

} // namespace scarp
