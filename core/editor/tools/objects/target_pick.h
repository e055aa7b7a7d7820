#pragma once

#include "core/editor/call.h"
#include "core/level/level.h"

namespace scarp {

struct DrawList;
struct Workspace;

/// A property whose value is to be an object, a path or a point that is clicked in the view. While there is
/// one, it has the pointer in place of the tool.
struct TargetPick {
    Call call;                  ///< sets the fields of whatever has the property
    Property property;          ///< as it is now
    std::size_t item;           ///< of a list. At its end, each click adds one more
    Level level;                ///< the pick is over when this is no longer the level
    bool isField = false;       ///< the property only stands for the object's own field of that name
    std::string levelName = {}; ///< in a project. The target of a reference may be in another
};

[[nodiscard]] std::string_view hintOf(const TargetPick& pick);

/// Gives the property what is at `at`, if that is of the right sort. The secondary button cancels.
void pressToPickTarget(Workspace& workspace, Point at, bool secondary);

/// Ends a pick whose level has been changed, undone or left.
void dropStalePick(Workspace& workspace);

/// Marks what a click would pick, with an arrow to it from the selected object.
void drawTargetPick(const Workspace& workspace, DrawList& drawList);

} // namespace scarp
