#pragma once

#include "core/level/level.h"

#include <deque>
#include <functional>

namespace scarp {

/// Undo as a list of levels. Neighbours share nearly everything, so a step costs only what it changed.
class History {
public:
    struct Step {
        std::string label; ///< of the edit that led here
        Level level;
        std::size_t bytes = 0; ///< an estimate of what it does not share with the step before
        std::int64_t mark = 0; ///< in play, the serial of the newest body before it

        /// If the edit changed definitions, those that it found. In a project they need not be the last
        /// step's.
        std::optional<Level> definitionsBefore = {};
    };

    /// The oldest steps are forgotten when all together pass `byteLimit`. The last edit can always be undone.
    explicit History(Level start, std::size_t byteLimit = std::size_t{512} << 20);

    [[nodiscard]] const Level& level() const { return adapted_ ? *adapted_ : unadapted(); }
    [[nodiscard]] const Level& unadapted() const { return steps_[position_].level; }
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

    /// Changes every step, for what undo must never take back.
    void amendAll(const std::function<void(Level&)>& change);

    /// Lets `level` stand for the current step, until the next commit or move. That is how a level follows
    /// definitions that were changed from another one, and loses nothing if that change is undone.
    void adapt(Level level) { adapted_ = std::move(level); }

private:
    std::deque<Step> steps_;
    std::optional<Level> adapted_;
    std::size_t position_ = 0;
    std::size_t bytes_ = 0;
    std::size_t byteLimit_;
};

} // namespace scarp
