#pragma once

#include "core/editor/play/play_session.h"
#include "core/editor/workspace.h"

// Taking a workspace into play, through it and out again.

namespace scarp {

/// Plays a copy of the level, from the start. With no script, a level without a spawn point gets a character
/// near the middle of the view.
void startPlay(Workspace& workspace, std::optional<std::vector<TimedCall>> script = {});

/// The same, from inside: as the selected camera, or else the first, or else from the spawn point.
[[nodiscard]] Result<> startFlatland(Workspace& workspace);

/// The copy of the open level, with its damage, even if the character has left it through a door.
[[nodiscard]] const Level& firstLevelInPlay(const Workspace& workspace);

/// Whether the copy has been edited, and not merely played with.
[[nodiscard]] bool hasEditsInPlay(const Workspace& workspace);

/// Drops the copy, if there is one, but keeps its recording and its damage in `lastPlay`.
void stopPlay(Workspace& workspace);

/// Runs the lines of the script that are due. After a failure the rest are dropped.
[[nodiscard]] Result<> runDueLines(Workspace& workspace);

/// Takes one step, and goes through any door that the character has entered, which may replace the session.
/// The lines of the script that are due must have been run.
void stepPlay(Workspace& workspace);

/// Takes the steps that are due, but no more than a few: a slow machine gets slow motion. The camera follows.
void advancePlay(Workspace& workspace, double seconds);

/// Whether anything has been played since the level was opened.
[[nodiscard]] inline bool hasPlayThrough(const Workspace& workspace) {
    return workspace.play || !workspace.lastPlay.script.empty();
}

/// A script that repeats the play in progress, or else the last.
[[nodiscard]] std::string playThroughOf(const Workspace& workspace);

/// Whether it is in play with a user at the controls, rather than a script.
[[nodiscard]] inline bool isPlayingLive(const Workspace& workspace) {
    return workspace.play && workspace.play->isLive();
}

} // namespace scarp
