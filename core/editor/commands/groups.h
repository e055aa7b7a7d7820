#pragma once

#include "core/editor/command.h"

// The parts of the command table, one a file.

namespace scarp {

[[nodiscard]] std::vector<Command> fileCommands();
[[nodiscard]] std::vector<Command> historyCommands();
[[nodiscard]] std::vector<Command> terrainCommands();
[[nodiscard]] std::vector<Command> tileCommands();
[[nodiscard]] std::vector<Command> objectCommands();
[[nodiscard]] std::vector<Command> selectionCommands();
[[nodiscard]] std::vector<Command> layerCommands();
[[nodiscard]] std::vector<Command> materialCommands();
[[nodiscard]] std::vector<Command> levelCommands();
[[nodiscard]] std::vector<Command> toolCommands();
[[nodiscard]] std::vector<Command> viewCommands();

} // namespace scarp
