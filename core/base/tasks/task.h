#pragma once

#include "core/base/tasks/progress.h"

#include <chrono>
#include <future>
#include <memory>
#include <optional>

namespace scarp {

/// Work on a thread of its own. Destroying a task cancels the work and waits for it to notice.
template <class T>
class Task {
public:
    /// Starts `work(Progress&)`, which must own all that it uses.
    template <class Work>
    explicit Task(Work work)
        : result_(std::async(std::launch::async,
                             [this, work = std::move(work)]() mutable { return work(progress_); })) {}

    ~Task() { cancel(); }
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

    void cancel() { progress_.cancelled = true; }
    [[nodiscard]] bool cancelled() const { return progress_.cancelled; }
    [[nodiscard]] double progress() const { return progress_.done; }
    [[nodiscard]] bool finished(std::chrono::milliseconds patience = {}) const {
        return result_.wait_for(patience) == std::future_status::ready;
    }

    /// Waits if it has to. Only once.
    [[nodiscard]] T take() { return result_.get(); }

private:
    Progress progress_;
    std::future<T> result_; // last, so that the work has ended before progress_ goes
};

} // namespace scarp
