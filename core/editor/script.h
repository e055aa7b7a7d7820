#pragma once

#include "core/editor/editor.h"

namespace scarp {

/// Runs an edit script: one JSON object a line, whose "do" is a command's id. Each edit is one undo step.
/// It stops at the first error, which names the line.
[[nodiscard]] Result<> runScript(Editor& editor, std::string_view text);

} // namespace scarp
