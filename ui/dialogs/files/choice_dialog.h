#pragma once

#include "ui/dialogs/dialog.h"

namespace scarp {

/// What a dialog that asks for an existing file says, lists and does.
struct FileChoice {
    const char* title;
    const char* action;
    Path start;                          ///< a folder, or a file in one
    std::vector<std::string> extensions; ///< empty for any file
    std::function<Call(const Workspace& workspace, const Path& path)> callFor;
    Continuation continuation = {};
};

[[nodiscard]] std::unique_ptr<Dialog> fileChoiceDialog(FileChoice choice);

} // namespace scarp
