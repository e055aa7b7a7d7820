#pragma once

#include "core/editor/script.h"
#include "core/play/toys.h"

// The editor in play. Everything that the user does to the playground is a command, so writing the commands
// down with their steps is all that a recording needs.

namespace scarp {

struct Play {
    static constexpr std::size_t maxEvents = 1000;

    Playground playground;
    Toys toys{playground};
    History history; ///< of the copy; its current level is the playground's

    bool extendsUndoStep = false; ///< more damage belongs to the last undo step

    std::vector<TimedCall> recorded;
    std::deque<TimedCall> script;      ///< yet to run; the user's own input waits until it is empty
    std::deque<CollisionEvent> events; ///< the newest enters and exits

    bool paused = false;
    bool slow = false;
    double due = 0; ///< the part of a step that has passed since the last

    std::optional<double> heading; ///< degrees, when it is played from inside
    std::string message;           ///< the last that was said
    int messageStep = 0;
    int collected = 0;
    std::optional<int> finishedAt; ///< the step in which a goal was first reached

    bool collidersBefore = false;
    std::set<std::string> selectedBefore;
    Camera cameraBefore;
    bool fittedBefore = false;
    std::optional<Point>
        followedTo; ///< the camera's corner, as following left it; none once the user has moved it

    Play(const Level& level, FrameProfile& profile);

    /// How far between the last two steps to draw things.
    [[nodiscard]] double blend() const { return paused ? 1 : due; }

    /// Shows it to the player for a few seconds.
    void say(std::string words);

    /// Takes back the debris of the step that has just been undone.
    void forgetStep();

    /// Writes a command down, for the current step.
    void record(const Call& call);

private:
    void meet(Serial serial);
};

/// Plays a copy of the level, from the start. With no script, a level without a spawn point gets a character
/// near the middle of the view.
void startPlay(Editor& editor, std::optional<std::vector<TimedCall>> script = {});

/// The same, from inside: as the selected camera, or else the first, or else from the spawn point.
[[nodiscard]] Result<> startFlatland(Editor& editor);

/// Drops the copy, but keeps the recording.
void stopPlay(Editor& editor);

/// Runs the lines of the script that are due. After a failure the rest are dropped.
[[nodiscard]] Result<> runDueLines(Editor& editor);

/// Takes one step. The lines that are due must have been run.
void stepPlay(Editor& editor);

/// Takes the steps that are due, but no more than a few: a slow machine gets slow motion. The camera follows.
void advancePlay(Editor& editor, double seconds);

/// A script that repeats the play so far.
[[nodiscard]] std::string formatPlayThrough(const Play& play);

} // namespace scarp
