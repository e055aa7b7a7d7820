#pragma once

#include "core/editor/tools/options_form.h"
#include "core/editor/workspace.h"

// The commands and options of the tools that build, dig and paint, for their rows of the tool table.

namespace scarp {

/// Fills or erases the gesture's shape, with a material, a terrain or the picked tiles.
[[nodiscard]] std::optional<Call> buildCall(const Workspace& workspace, const Gesture& gesture);
void buildOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);
void sizeOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);

[[nodiscard]] std::optional<Call> brushCall(const Workspace& workspace, const Gesture& gesture);
void brushOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);

[[nodiscard]] std::optional<Call> lineCall(const Workspace& workspace, const Gesture& gesture);
void lineOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);
void adaptLine(ActiveTool& active);

[[nodiscard]] std::optional<Call> smoothCall(const Workspace& workspace, const Gesture& gesture);
void smoothOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);
void adaptSmooth(ActiveTool& active);

[[nodiscard]] std::optional<Call> paintCall(const Workspace& workspace, const Gesture& gesture);
void paintOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);

void adaptPicker(ActiveTool& active);

} // namespace scarp
