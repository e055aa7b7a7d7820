#pragma once

#include "core/editor/document/document.h"
#include "core/editor/script.h"
#include "core/play/toys.h"
#include <map>

namespace scarp {

/// A copy of a level in play. Everything that the user does to the playground is a command, so writing the
/// commands down with their steps is all that a recording needs.
struct PlaySession {
    static constexpr std::size_t maxEvents = 1000;

    Playground playground;
    Toys toys{playground};
    Document document; ///< the copy, with an undo history of its own; its level is the playground's
    bool extendsUndoStep = false; ///< more damage belongs to the last undo step

    std::vector<TimedCall> recorded;
    std::deque<TimedCall> script;      ///< yet to run
    std::deque<CollisionEvent> events; ///< the newest enters and exits

    bool paused = false;
    bool slow = false;
    double due = 0; ///< the part of a step that has passed since the last

    std::string message; ///< the last that was shown
    int messageStep = 0;
    int collected = 0;
    std::optional<int> finishedAt; ///< the step in which a goal was first reached

    /// The camera's corner, as following the character left it; none once the user has moved it.
    std::optional<Point> followedTo;

    // A play has a session for each level that the character has been to: see doors.h.
    std::string level;                                             ///< this one's name
    int earlierSteps = 0;                                          ///< taken in the others
    std::map<std::string, std::unique_ptr<PlaySession>> elsewhere; ///< the others, as they were left
    std::optional<ForeignReference> door; ///< that the character has entered in the last step
    bool justArrived = false;             ///< from another level, since the last frame

    /// It starts with the view of `original`, without the colliders and the editing aids.
    PlaySession(const Document& original, FrameProfile& profile);

    /// Whether the user is at the controls. That waits until the script has run.
    [[nodiscard]] bool isLive() const { return script.empty(); }

    /// Since the play began, in all levels.
    [[nodiscard]] int steps() const { return earlierSteps + playground.steps(); }

    /// How many pickups the level has, taken or not.
    [[nodiscard]] std::int64_t pickups() const;

    /// How far between the last two steps to draw things.
    [[nodiscard]] double blend() const { return paused ? 1 : due; }

    /// Takes one step. The lines of the script that are due must have been run.
    void step();

    /// Eases the camera towards the character, and shows no more outside the level than it has to.
    void followPlayer(double seconds);

    /// For a few seconds.
    void showMessage(std::string words);

    /// Takes back the debris of the step that has just been undone.
    void forgetStep();

    /// Writes a command down, for the current step.
    void record(const Call& call);

    /// A script that repeats the play so far. `source` is what its first line tells scarp simulate to play.
    [[nodiscard]] std::string playThrough(std::string_view source = "LEVEL") const;

private:
    void onPlayerEnters(Serial serial);
    void noteGoal(Serial goal, Serial other);
    void extendTrail(bool isNewBody);

    mutable SharedList<Object> counted_; // the objects that `pickups_` is of
    mutable std::int64_t pickups_ = 0;
    Serial player_ = 0;   // the character's body, when it was last seen
    int jumps_ = 0;       // that body's, so far
    int playerSince_ = 0; // the playground's step in which that body was new
};

} // namespace scarp
