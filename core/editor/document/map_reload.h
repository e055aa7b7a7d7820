#pragma once

#include "core/base/notice.h"
#include "core/base/tasks/progress.h"
#include "core/level/level.h"

namespace scarp {

/// If the level was imported from a map, and one of its files has changed: the level with those changes
/// merged in, as if they were another person's. Where both editors have changed one thing, Scarp's change
/// stays, with a notice. Without `keepEdits`, it is the map alone.
[[nodiscard]] Result<Level> withMapReloaded(const Level& level, bool keepEdits, std::vector<Notice>& notices,
                                            Progress* progress = nullptr);

} // namespace scarp
