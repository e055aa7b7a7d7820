#pragma once

#include "core/editor/command.h"

namespace scarp {

/// What the panels get each frame: the editor to show, and a place to leave what the user asked for.
struct Ui {
    const Editor& editor;
    ToolState& tools; ///< options, which are not part of the level
    Arrangement& arrangement;

    std::vector<Call> calls = {};           ///< to run after the frame
    std::vector<Call> adjustments = {};     ///< values that are being dragged or typed
    std::vector<std::string> triggers = {}; ///< as if by their keys, so with a dialog where they need one

    [[nodiscard]] const Level& level() const { return editor.shownLevel(); }
};

} // namespace scarp
