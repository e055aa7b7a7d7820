#pragma once

#include "core/base/tasks/progress.h"
#include "core/editor/call.h"
#include "core/level/level.h"

namespace scarp {

/// Something in a level that would go wrong in a game, or cost it more than it should.
struct Problem {
    enum class Severity : std::uint8_t { Error, Warning };

    struct Fix {
        std::string label;
        Call call; ///< an Edit
    };

    Severity severity = Severity::Error;
    std::string kind; ///< docs/checks.md lists them
    Point at;
    std::string message;
    std::string object = {}; ///< the id of the one that it is about, if any
    std::optional<Fix> fix = {};
};

[[nodiscard]] constexpr std::array<std::string_view, 2> namesOf(Problem::Severity /*tag*/) {
    return {"error", "warning"};
}

/// What is wrong with one joint, if anything, short of an object that is only part of another.
[[nodiscard]] std::optional<Problem> findJointProblem(const Level& level, const Joint& joint);

/// Errors first. Any thread may call it.
[[nodiscard]] std::vector<Problem> findProblems(const Level& level, Progress* progress = nullptr);

} // namespace scarp
