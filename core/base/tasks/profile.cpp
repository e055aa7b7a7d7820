#include "core/base/tasks/profile.h"

#include <chrono>
#include <numeric>
#include <utility>

namespace scarp {

double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double FrameProfile::totalSeconds() const {
    return std::accumulate(seconds.begin(), seconds.end(), 0.0);
}

std::array<std::pair<std::string_view, std::int64_t>, 6> FrameProfile::counters() const {
    return {{{"Chunks rebuilt", work.chunksRebuilt},
             {"Fixtures made", work.fixturesMade},
             {"Fixtures destroyed", work.fixturesDestroyed},
             {"Bytes uploaded", work.bytesUploaded},
             {"Tiles lit", work.tilesLit},
             {"Memory, KiB", memoryBytes >> 10}}};
}

ScopedTimer::ScopedTimer(FrameProfile* profile, Stage stage) : profile_(profile), stage_(stage) {
    if (profile_ != nullptr) {
        outer_ = std::exchange(profile_->running, stage);
        start_ = steadySeconds();
    }
}

ScopedTimer::~ScopedTimer() {
    if (profile_ == nullptr) {
        return;
    }
    const double seconds = steadySeconds() - start_;
    profile_->spans.push_back({stage_, start_, seconds});
    profile_->seconds[static_cast<std::size_t>(stage_)] += seconds;
    if (outer_) {
        profile_->seconds[static_cast<std::size_t>(*outer_)] -= seconds;
    }
    profile_->running = outer_;
}

} // namespace scarp
