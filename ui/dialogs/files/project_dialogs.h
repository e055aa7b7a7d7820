#pragma once

#include "ui/dialogs/dialog.h"

namespace scarp {

[[nodiscard]] std::unique_ptr<Dialog> newLevelDialog(const Workspace& workspace);

// These are about the current level, or in the overview the selected one.
[[nodiscard]] std::unique_ptr<Dialog> duplicateLevelDialog(const Workspace& workspace);
[[nodiscard]] std::unique_ptr<Dialog> renameLevelDialog(const Workspace& workspace);
[[nodiscard]] std::unique_ptr<Dialog> removeLevelDialog(const Workspace& workspace);

[[nodiscard]] std::unique_ptr<Dialog> projectExportDialog(const Workspace& workspace);

/// Asks before a save of the project replaces what another program has written. Null if it would not.
[[nodiscard]] std::unique_ptr<Dialog> changedFilesDialog(const Workspace& workspace,
                                                         Continuation continuation = {});

} // namespace scarp
