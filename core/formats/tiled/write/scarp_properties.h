#pragma once

#include "core/formats/tiled/write/tiled_values.h"
#include "core/level/level.h"

// Scarp's fields as Tiled's properties, after the user's own. read/scarp_fields.h has the way back.

namespace scarp {

/// The level's light and waves, and `withPhysics`, its scale, gravity, borders and water line.
[[nodiscard]] Json::Array mapProperties(const Level& level, bool withPhysics, const ObjectNumbers& numbers);

/// The fields that Tiled's objects have no place for, and that differ from their defaults. A light that
/// `isTile` also gets its sprite's pivot, which is where on the tile it shines from.
[[nodiscard]] Json::Array objectProperties(const Object& object, bool isTile, const ObjectNumbers& numbers);

/// For an object of Scarp's that has come back from Tiled: without the properties that an import leaves of
/// those, which would pile up with each trip. It and its links have the ids that they first had.
[[nodiscard]] Object withoutCarriers(const Level& level, Object object);

[[nodiscard]] Json::Array pathProperties(const LevelPath& path, const ObjectNumbers& numbers);

} // namespace scarp
