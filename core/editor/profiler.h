#pragma once

#include "core/base/tasks/profile.h"

#include <deque>

namespace scarp {

/// Where the time of the recent frames went.
struct Profiler {
    static constexpr std::size_t maxFrames = 600;

    FrameProfile current;
    std::deque<FrameProfile> frames;
    bool paused = false;

    /// Files the current frame, and starts the next.
    void finishFrame();
};

} // namespace scarp
