#include "core/editor/play/play_mode.h"

#include "core/editor/command.h"
#include "core/editor/overlays/flatland.h"
#include "core/editor/play/doors.h"
#include "core/editor/project/project.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

/// The floor nearest to `near` that has room above it and is not under water.
std::optional<Point> standingPlace(const Level& level, const Ground& ground, Point near) {
    const Point size = boxOf(newObject(ObjectKind::Spawn).shape).size();
    const int bottom = std::min(level.settings.waterLine.value_or(level.layout.height), level.layout.height);
    std::optional<Point> best;
    for (int x = 0; x < level.layout.width; x += std::max(level.layout.width / 256, 1)) {
        forEachRun(ground.chunks(), level.layout, x, {0, bottom},
                   [&](Span run, std::optional<Surface> surface) {
                       const Point place = {x + 0.5, run.end - size.y / 2};
                       const auto isFlat = [&](double side) {
                           return ground.surfaceAt(toPixel(place + Point{side, size.y})) &&
                                  !ground.surfaceAt(toPixel(place + Point{side, 0}));
                       };
                       if (!surface && run.end < bottom &&
                           (run.begin == 0 || run.end - run.begin > 1.5 * size.y) && isFlat(-size.x) &&
                           isFlat(size.x) && (!best || length(place - near) < length(*best - near))) {
                           best = place;
                       }
                   });
    }
    return best;
}

void keepTrail(Workspace& workspace, PlaySession& play) {
    Document* document = &workspace.document;
    if (play.level != levelName(workspace) && workspace.project) {
        const Result<std::size_t> index = findOpenLevel(*workspace.project, play.level);
        if (!index) {
            return;
        }
        document = documentOf(workspace, *index);
    }
    document->trail = std::move(play.document.trail);
    document->trail.deaths = play.playground.deaths();
    document->trail.origin = play.playground.level().origin;
}

/// Others than the one that play began in.
bool hasChangedOtherLevels(const Workspace& workspace) {
    const auto isChanged = [&](const PlaySession& play) {
        return play.level != levelName(workspace) && play.document.history.canUndo();
    };
    return !workspace.play->elsewhere.empty() &&
           (isChanged(*workspace.play) ||
            std::ranges::any_of(workspace.play->elsewhere,
                                [&](const auto& left) { return isChanged(*left.second); }));
}

} // namespace

void startPlay(Workspace& workspace, std::optional<std::vector<TimedCall>> script) {
    stopPlay(workspace);
    workspace.tools.gesture.reset();
    workspace.tools.holdsToy = true;
    workspace.document.selection.ground.reset();
    workspace.document.stress.reset();
    workspace.sandbox.clearBalls();
    workspace.lastPlay.damage.reset();
    workspace.play = std::make_unique<PlaySession>(workspace.document, workspace.profiler.current);

    PlaySession& play = *workspace.play;
    play.level = levelName(workspace);
    if (workspace.project) {
        workspace.project->showsOverview = false;
    }
    View& view = play.document.view;
    if (script) {
        play.script.assign(script->begin(), script->end());
    } else if (play.playground.player() == nullptr) {
        const Ground& ground = workspace.terrain().colliders().ground();
        if (const std::optional<Point> place =
                standingPlace(workspace.level(), ground, view.camera.center())) {
            runOrNotify(workspace, {"play.spawn", {{"at", toJson(*place)}}});
        }
    }
    if (view.fitted && (script || play.playground.player() != nullptr)) {
        view.camera.zoomAt(view.camera.screenCenter(), std::max(view.camera.zoom, view.displayScale));
    }
    play.followedTo = view.camera.corner;
    play.followPlayer(10);
}

Result<> startFlatland(Workspace& workspace) {
    stopPlay(workspace);
    Call call = {"play.flatten"};
    if (const Object* camera = cameraOf(workspace)) {
        call.arguments.push_back({"camera", camera->id});
        startPlay(workspace, std::vector<TimedCall>()); // with a script, it makes up no character
    } else {
        startPlay(workspace);
    }
    Result<> result = run(workspace, call);
    if (!result) {
        stopPlay(workspace);
    }
    return result;
}

const Level& firstLevelInPlay(const Workspace& workspace) {
    const PlaySession& play = *workspace.play;
    const auto left = play.elsewhere.find(levelName(workspace));
    return (left != play.elsewhere.end() ? *left->second : play).document.history.level();
}

bool hasEditsInPlay(const Workspace& workspace) {
    return workspace.play && std::ranges::any_of(workspace.play->recorded, [](const TimedCall& line) {
               return commandNamed(line.call.id).is<Edit>() && line.call.id != "blast";
           });
}

void stopPlay(Workspace& workspace) {
    if (!workspace.play) {
        return;
    }
    const LastPlay::Damage damage = {workspace.document.history.level(), firstLevelInPlay(workspace),
                                     hasChangedOtherLevels(workspace)};
    workspace.lastPlay = {playThroughOf(workspace), damage, true};
    const std::unique_ptr<PlaySession> play = std::move(workspace.play);
    keepTrail(workspace, *play);
    for (const auto& [name, visited] : play->elsewhere) {
        keepTrail(workspace, *visited);
    }
    workspace.tools.gesture.reset();
    workspace.tools.holdsToy = false;

    // The window may have changed meanwhile, and overlays that were switched in play stay so.
    View& view = workspace.view();
    const View& played = play->document.view;
    view.camera.viewport = played.camera.viewport;
    view.displayScale = played.displayScale;
    const bool showedColliders = view.overlays.colliders;
    view.overlays = played.overlays;
    view.overlays.colliders = showedColliders;
}

Result<> runDueLines(Workspace& workspace) {
    PlaySession& play = *workspace.play;
    while (!play.script.empty() && play.script.front().step <= play.steps()) {
        if (Result<> result = runLine(workspace, play.script.front()); !result) {
            play.script.clear();
            return result;
        }
        play.script.pop_front();
    }
    return {};
}

void stepPlay(Workspace& workspace) {
    workspace.play->step();
    goThroughDoor(workspace);
}

std::string playThroughOf(const Workspace& workspace) {
    if (!workspace.play) {
        return workspace.lastPlay.script;
    }
    return workspace.play->playThrough(
        workspace.project ? "PROJECT --level " + formatLine(levelName(workspace)) : "LEVEL");
}

void advancePlay(Workspace& workspace, double seconds) {
    constexpr double maxStepsDue = 4.5;
    PlaySession& play = *workspace.play;
    const auto catchUp = [&] {
        if (const Result<> result = runDueLines(workspace); !result) {
            workspace.notify(result.error().message, Notice::Kind::Failure);
        }
    };
    catchUp();
    const double slowdown = play.slow ? 5 : 1;
    play.due = play.paused ? 0 : std::min(play.due + seconds / World::stepSeconds / slowdown, maxStepsDue);
    while (workspace.play->due >= 1 && !workspace.play->paused) {
        stepPlay(workspace);
        catchUp();
        --workspace.play->due;
    }
    workspace.play->followPlayer(seconds);
}

} // namespace scarp
