#pragma once

#include "core/editor/tools/objects/object_gestures.h"

namespace scarp {

// The tool that places joints, and the one that draws ropes, chains and bridges.

void pressForJoint(Workspace& workspace, Point at, bool secondary);
void pressForChain(Workspace& workspace, Point at, bool secondary);

/// Runs the gesture's command, or says why it has none.
void finishMachine(Workspace& workspace, const Gesture& gesture);

inline constexpr GestureHandler placesJoints = {pressForJoint, updateObjectDraft, finishMachine};
inline constexpr GestureHandler drawsChains = {pressForChain, updateObjectDraft, finishMachine};

[[nodiscard]] std::optional<Call> jointCall(const Workspace& workspace, const Gesture& gesture);
void jointOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);
void adaptJoint(ActiveTool& active);

[[nodiscard]] std::optional<Call> chainCall(const Workspace& workspace, const Gesture& gesture);
void chainOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);

/// Marks the joint that a click would select, or else the bodies or the ground that it would take hold of.
void previewHolders(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList);

} // namespace scarp
