#pragma once

#include "core/editor/tools/objects/object_gestures.h"

// The brush that strews decorations along the surfaces of the active layer.

namespace scarp {

inline constexpr std::string_view scatterToolId = "tool.decorate";

void pressToScatter(Workspace& workspace, Point at, bool secondary);
void finishScattering(Workspace& workspace, const Gesture& gesture);

inline constexpr GestureHandler scattersObjects = {pressToScatter, updateObjectDraft, finishScattering};

[[nodiscard]] std::optional<Call> scatterCall(const Workspace& workspace, const Gesture& gesture);
void scatterOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);
void adaptScatter(ActiveTool& active);

} // namespace scarp
