#pragma once

#include "core/editor/command.h"

namespace scarp {

/// What the Objects menu and its keys do to the selection, and the dialogs that it opens.
[[nodiscard]] std::vector<Command> objectMenuCommands();

} // namespace scarp
