#pragma once

#include "core/formats/common/draft/level_draft.h"

namespace scarp {

/// A map holds only the values in which an object differs from its class. This gives the draft the classes'
/// members, from a Tiled project in `folder` or one of the two above it.
void readTiledClasses(const Path& folder, LevelDraft& draft);

} // namespace scarp
