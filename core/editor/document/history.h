#pragma once

#include "core/level/level.h"

#include <deque>

namespace scarp {

/// Undo as a list of levels. Neighbours share nearly everything, so a step costs only what it changed.
class History {
public:
    struct Step {
        std::string label; ///< of the edit that led here
        Level level;
        std::size_t bytes = 0; ///< an estimate of what it does not share with the step before
        std::int64_t mark = 0; ///< in play, the serial of the newest body before it
    };

    /// The oldest steps are forgotten when all together pass `byteLimit`. The last edit can always be undone.
    explicit History(Level start, std::size_t byteLimit = std::size_t{512} << 20);

    [[nodiscard]] const Level& level() const { return steps_[position_].level; }
    [[nodiscard]] const std::deque<Step>& steps() const { return steps_; }
    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] bool canUndo() const { return position_ > 0; }
    [[nodiscard]] bool canRedo() const { return position_ + 1 < steps_.size(); }

    /// Drops the steps that were undone.
    void commit(std::string label, Level level);
    void moveTo(std::size_t position);

    /// Changes the current step, without making a new one.
    void amend(const Level& level);
    void setMark(std::int64_t mark) { steps_[position_].mark = mark; }

    /// Changes export settings in every step that has the current ones, so that undo leaves them alone.
    void amendExport(const ExportSettings& settings);

private:
    std::deque<Step> steps_;
    std::size_t position_ = 0;
    std::size_t bytes_ = 0;
    std::size_t byteLimit_;
};

} // namespace scarp
