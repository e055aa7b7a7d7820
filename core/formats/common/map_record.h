#pragma once

#include "core/level/level.h"

namespace scarp {

// A level as it was imported, for MapSource::record: a level file, compressed. Its sheets and sprites are
// blank there, since the level has those already.

[[nodiscard]] std::function<std::string()> recordOf(Level imported);

/// The record of `level`, which must have a source. It gets the pictures that `level` has now, or else those
/// of a `fresh` import.
[[nodiscard]] Result<Level> recordedImportOf(const Level& level, const Level& fresh);

} // namespace scarp
