#pragma once

#include "core/base/tasks/task.h"

#include <utility>

namespace scarp {

/// Answers the latest of a series of questions on another thread. Nothing here waits, but for the destructor.
template <class Question, class Answer>
class AsyncQuery {
public:
    /// Null until `work(question, Progress&)` has ended; keep asking. Work on another question is cancelled.
    template <class Work>
    const Answer* ask(const Question& question, const Work& work) {
        if (question != asked_) {
            cancel();
        }
        if (task_ && task_->finished()) {
            if (const auto task = std::move(task_); !task->cancelled()) {
                answer_ = task->take();
            }
        }
        if (!task_ && (!answer_ || question != asked_)) {
            asked_ = question;
            answer_.reset();
            task_ = std::make_unique<Task<Answer>>(
                [question, work](Progress& progress) { return work(question, progress); });
        }
        return answer_ ? &*answer_ : nullptr;
    }

    /// Gives up any work. Keep calling it, or ask(), while isWorking().
    void cancel() {
        if (task_) {
            task_->cancel();
            if (task_->finished()) {
                task_.reset();
            }
        }
    }

    [[nodiscard]] bool isWorking() const { return task_ != nullptr; }
    [[nodiscard]] double progress() const { return task_ && !task_->cancelled() ? task_->progress() : 0; }

private:
    Question asked_ = {};
    std::optional<Answer> answer_;
    std::unique_ptr<Task<Answer>> task_; // null once there is an answer
};

} // namespace scarp
