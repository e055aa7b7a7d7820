#pragma once

#include "core/base/tasks/profile.h"

#include <deque>
#include <string>

namespace scarp {

/// Frames as a Chrome trace, which Perfetto opens: a slice for each frame and stage, and the counters.
[[nodiscard]] std::string formatTrace(const std::deque<FrameProfile>& frames);

} // namespace scarp
