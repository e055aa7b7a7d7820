#pragma once

#include "core/editor/command.h"
#include "core/editor/play/play_mode.h"

// The parts of the command table, one a file.

namespace scarp {

[[nodiscard]] inline const char* notInPlay(const Workspace& workspace) {
    return workspace.play ? "that cannot be done in play" : nullptr;
}

[[nodiscard]] inline const char* onlyInPlay(const Workspace& workspace) {
    return workspace.play ? nullptr : "that needs the level to be in play, as it is in scarp simulate";
}

[[nodiscard]] inline const char* onlyInProject(const Workspace& workspace) {
    return workspace.project ? nullptr : "that needs a project";
}

/// What is selected or copied is not part of a recording.
[[nodiscard]] inline const char* notInLivePlay(const Workspace& workspace) {
    return isPlayingLive(workspace) ? "that cannot be done in play" : nullptr;
}

/// The argument "path", for a file that is not a level, and so must not replace the one that the level came
/// from.
[[nodiscard]] Path readOutput(const Workspace& workspace, const JsonReader& arguments);

[[nodiscard]] std::vector<Command> playCommands();
[[nodiscard]] std::vector<Command> fileCommands();
[[nodiscard]] std::vector<Command> saveCommands();
[[nodiscard]] std::vector<Command> projectCommands();
[[nodiscard]] std::vector<Command> historyCommands();
[[nodiscard]] std::vector<Command> terrainCommands();
[[nodiscard]] std::vector<Command> tileCommands();
[[nodiscard]] std::vector<Command> tilesetCommands();
[[nodiscard]] std::vector<Command> autoTileCommands();
[[nodiscard]] std::vector<Command> objectCommands();
[[nodiscard]] std::vector<Command> selectionCommands();
[[nodiscard]] std::vector<Command> layerCommands();
[[nodiscard]] std::vector<Command> materialCommands();
[[nodiscard]] std::vector<Command> levelCommands();
[[nodiscard]] std::vector<Command> toolCommands();
[[nodiscard]] std::vector<Command> viewCommands();

} // namespace scarp
