#pragma once

#include "core/editor/command.h"
#include "core/editor/script.h"
#include "core/editor/tools/pointer.h"

// The editor, used as a hand or a script would.

namespace scarp::test {

inline void drag(Workspace& workspace, std::initializer_list<Point> points, bool secondary = false) {
    pressPointer(workspace, *points.begin(), secondary);
    for (const Point point : points) {
        movePointer(workspace, point);
        refreshDraft(workspace);
    }
    releasePointer(workspace);
}

/// With the right button's menu.
inline void deletePointAt(Workspace& workspace, Point at) {
    drag(workspace, {at}, true);
    runOrNotify(workspace, workspace.tools.menu.value().deletePoint.value());
}

[[nodiscard]] inline Result<Level> after(const Level& level, std::string_view script) {
    Workspace workspace(level);
    return runScript(workspace, script).map([&] { return workspace.level(); });
}

/// Why a script is refused, or "" if it is not.
[[nodiscard]] inline std::string refusal(const Level& level, std::string_view script) {
    const Result<Level> result = after(level, script);
    return result ? "" : result.error().message;
}

} // namespace scarp::test
