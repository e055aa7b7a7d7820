#include "core/editor/profiler.h"

#include "core/io/platform/system.h"

#include <utility>

namespace scarp {

void Profiler::finishFrame() {
    FrameProfile frame = std::exchange(current, {});
    if (paused) {
        return;
    }
    frame.memoryBytes = residentBytes();
    frames.push_back(std::move(frame));
    if (frames.size() > maxFrames) {
        frames.pop_front();
    }
}

} // namespace scarp
