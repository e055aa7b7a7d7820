#pragma once

#include "core/editor/tools/options_form.h"
#include "core/editor/workspace.h"

namespace scarp {

// The tool that draws paths. The handles of a selected one are dragged as those of objects are.

/// Adds the path that has been clicked so far, unless the gesture has hold of something.
[[nodiscard]] std::optional<Call> pathCall(const Workspace& workspace, const Gesture& gesture);

void pathOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);

} // namespace scarp
