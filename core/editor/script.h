#pragma once

#include "core/editor/call.h"

namespace scarp {

struct Workspace;

/// Runs an edit script: one JSON object a line, whose "do" is a command's id. Each edit is one undo step.
/// It stops at the first error, which names the line.
[[nodiscard]] Result<> runScript(Workspace& workspace, std::string_view text);

/// A line of a script.
struct TimedCall {
    Call call;
    int step = 0; ///< of a playground, before which it runs
    int line = 0;
};

/// For a playground: lines may have a "step", and come sorted by it. Their arguments are checked when they
/// run.
[[nodiscard]] Result<std::vector<TimedCall>> parseTimedScript(std::string_view text);

/// An error names the line.
[[nodiscard]] Result<> runLine(Workspace& workspace, const TimedCall& line);

[[nodiscard]] std::string formatTimedCall(const TimedCall& line);

} // namespace scarp
