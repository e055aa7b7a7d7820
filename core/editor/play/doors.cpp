#include "core/editor/play/doors.h"

#include "core/editor/play/play_session.h"
#include "core/editor/project/level_links.h"
#include "core/editor/project/project.h"

#include <utility>

namespace scarp {
namespace {

/// What belongs to the play as a whole goes on in the next level's session.
void handOver(PlaySession& from, PlaySession& to) {
    to.earlierSteps = from.steps() - to.playground.steps();
    to.recorded = std::exchange(from.recorded, {});
    to.script = std::exchange(from.script, {});
    to.elsewhere = std::exchange(from.elsewhere, {});
    to.paused = from.paused;
    to.slow = from.slow;
    to.due = from.due;
    to.document.view = from.document.view;
    to.justArrived = true;
    from.toys.release();
}

/// The level as it is in play if the character has been there, and else as it was made.
Result<const Level*> levelBehind(const Workspace& workspace, const std::string& name) {
    const PlaySession& play = *workspace.play;
    if (name == play.level) {
        return &play.playground.level();
    }
    if (const auto visited = play.elsewhere.find(name); visited != play.elsewhere.end()) {
        return &visited->second->playground.level();
    }
    if (!workspace.project) {
        return fail("open the project to go there");
    }
    return findOpenLevel(*workspace.project, name).map([&](std::size_t index) {
        return &documentOf(workspace, index)->history.level();
    });
}

void enterLevel(Workspace& workspace, const std::string& name) {
    std::unique_ptr<PlaySession> left = std::move(workspace.play);
    if (auto visited = left->elsewhere.extract(name)) {
        workspace.play = std::move(visited.mapped());
    } else {
        const Document& original = *documentOf(workspace, findLevel(*workspace.project, name).value());
        workspace.play = std::make_unique<PlaySession>(original, workspace.profiler.current);
        workspace.play->level = name;
    }
    handOver(*left, *workspace.play);
    workspace.tools.gesture.reset();
    workspace.play->showMessage(name);
    std::unique_ptr<PlaySession>& resting = workspace.play->elsewhere[left->level];
    resting = std::move(left);
}

} // namespace

void goThroughDoor(Workspace& workspace) {
    const std::optional<ForeignReference> door = std::exchange(workspace.play->door, std::nullopt);
    if (!door || workspace.play->playground.player() == nullptr) {
        return;
    }
    const std::string name = door->level.empty() ? workspace.play->level : door->level;
    const Result<const Level*> level = levelBehind(workspace, name);
    const Object* arrival = level ? arrivalIn(**level, door->object) : nullptr;
    if (arrival == nullptr) {
        const std::string lacking =
            door->object.empty() ? "spawn point" : "object " + formatLine(door->object);
        workspace.play->showMessage(
            fmt::format("This door leads to {}: {}", name,
                        level ? "that level has no " + lacking : level.error().message));
        return;
    }
    const Point at = arrival->center();
    const Object character = workspace.play->playground.player()->object;
    const Controls held = workspace.play->playground.character()->controls();
    if (name != workspace.play->level) {
        enterLevel(workspace, name);
    }
    PlaySession& play = *workspace.play;
    if (play.document.view.isInside() && !play.playground.world().isFlat()) {
        play.playground.enterFlatland(character);
    }
    play.playground.spawn(at);
    play.playground.steer(held);
    play.followedTo = play.document.view.camera.corner;
    play.followPlayer(10);
}

} // namespace scarp
