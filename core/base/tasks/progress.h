#pragma once

#include <atomic>

namespace scarp {

/// Shared between long work and whoever waits for it.
struct Progress {
    std::atomic<double> done = 0;        ///< from 0 to 1; the work writes it
    std::atomic<bool> cancelled = false; ///< the work reads it, and may then return anything

    /// For the work: says which part of the whole its next stage is.
    void beginStage(double from, double to) {
        done = from;
        from_ = from;
        to_ = to;
    }

    /// For the work: says how much of the stage is done, and returns whether to go on.
    bool report(double share) {
        done = from_ + (to_ - from_) * share;
        return !cancelled;
    }

private:
    double from_ = 0;
    double to_ = 1;
};

// For work that nobody may be watching.

inline void beginStage(Progress* progress, double from, double to) {
    if (progress != nullptr) {
        progress->beginStage(from, to);
    }
}

/// Stage `index` of `count` equal ones.
inline void beginPart(Progress* progress, std::size_t index, std::size_t count) {
    beginStage(progress, static_cast<double>(index) / static_cast<double>(count),
               static_cast<double>(index + 1) / static_cast<double>(count));
}

[[nodiscard]] inline bool isCancelled(const Progress* progress) {
    return progress != nullptr && progress->cancelled;
}

} // namespace scarp
