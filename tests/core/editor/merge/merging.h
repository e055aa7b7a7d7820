#pragma once

#include "core/editor/merge/merge.h"
#include "core/io/level_file/level_file.h"
#include "tests/core/editor/driving.h"

namespace scarp::test {

struct Merged {
    Level level;
    MergeReport report;

    /// Each as "place: message".
    [[nodiscard]] std::vector<std::string> conflicts() const {
        std::vector<std::string> lines;
        lines.reserve(report.conflicts.size());
        for (const Conflict& conflict : report.conflicts) {
            lines.push_back(conflict.place + ": " + conflict.message);
        }
        return lines;
    }
};

/// Throws the reason if the script is refused, which a test then shows.
[[nodiscard]] inline Level afterScript(const Level& level, const std::string& script) {
    const Result<Level> result = after(level, script);
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    return *result;
}

/// By way of their files, so that the versions share nothing.
[[nodiscard]] inline Merged mergeSaved(const Versions<Level>& levels, Branch winner = Branch::Ours) {
    const auto reopened = [](const Level& level) { return parseLevel(formatLevel(level)).value(); };
    Merged merged = {{}, {winner}};
    merged.level = mergeLevels(levels.map(reopened), merged.report).value();
    return merged;
}

[[nodiscard]] inline Merged mergeScripts(const Level& base, const std::string& ours,
                                         const std::string& theirs, Branch winner = Branch::Ours) {
    return mergeSaved({base, afterScript(base, ours), afterScript(base, theirs)}, winner);
}

} // namespace scarp::test
