#pragma once

#include "core/editor/command.h"

// Which key runs which command: the table's defaults, with the user's choices from the preferences over them.
// Keys have names such as "B", "F5" and "Ctrl+Alt+Shift+Z".

namespace scarp {

/// The user's choice, or else those of its defaults that the user has not given to another command.
[[nodiscard]] std::vector<std::string_view> keysOf(const Preferences& preferences, const Command& command);

/// The one that menus show. Empty if it has none.
[[nodiscard]] std::string_view keyOf(const Workspace& workspace, std::string_view id);

/// For a tooltip: the keys for a smaller and a larger brush.
[[nodiscard]] std::string sizeKeys(const Workspace& workspace);

/// Null if there is none. Of several, the first that is available.
[[nodiscard]] const Command* commandForKey(const Workspace& workspace, std::string_view key);

/// The arrows always steer in play, besides the keys that the user can choose.
[[nodiscard]] bool isArrowKey(std::string_view key);

/// Esc and Enter answer every dialog, so their commands keep them.
[[nodiscard]] bool canRebind(const Command& command);

/// Makes `key` the command's only one; an empty key leaves it none. Returns the command that has lost that
/// key, or null.
[[nodiscard]] Result<const Command*> bindKey(Preferences& preferences, const Command& command,
                                             std::string_view key);

/// Gives it its defaults again, even if other commands have taken them.
void resetKeys(Preferences& preferences, const Command& command);

} // namespace scarp
