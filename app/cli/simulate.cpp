#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/editor/play/kept_damage.h"
#include "core/editor/play/play_mode.h"
#include "core/editor/play/play_session.h"
#include "core/editor/play/simulation.h"
#include "core/editor/project/project.h"

namespace scarp {
namespace {

std::string playAsText(const PlaySession& play, std::span<const CollisionEvent> events) {
    std::string text =
        fmt::format("after {} steps: {} solid pixels, {} enters and exits\n", withCommas(play.steps()),
                    withCommas(play.playground.world().terrain().colliders().ground().solidPixels()),
                    withCommas(std::ssize(events)));
    for (const auto& [serial, body] : play.playground.world().bodies()) {
        const Point at = body.debris ? body.pose().at : body.placed().center();
        const char* state = "";
        if (body.waiting) {
            state = ", waiting";
        } else if (body.isAwake()) {
            state = ", awake";
        }
        text += fmt::format("{} at {:.1f}, {:.1f}{}\n",
                            body.debris ? fmt::format("debris of {} pixels", withCommas(body.debris->pixels))
                                        : formatLine(body.object.id),
                            at.x, at.y, state);
    }
    for (const std::string& id : play.playground.retired()) {
        text += fmt::format("{} has left the level or sunk\n", formatLine(id));
    }
    for (const BrokenJoint& joint : play.playground.joints().broken()) {
        constexpr std::array causes = {"broke under its load", "lost its ground", "lost a body",
                                       "was let go by a switch"};
        text += fmt::format("the joint {} {} in step {}\n", formatLine(joint.id),
                            causes[static_cast<std::size_t>(joint.cause)], joint.step);
    }
    for (const Explosion& explosion : play.playground.explosions()) {
        text += fmt::format("{} exploded in step {}\n", formatLine(explosion.id), explosion.step);
    }
    if (play.finishedAt) {
        text += fmt::format("the goal was reached in step {}\n", *play.finishedAt);
    }
    return text;
}

/// For every level that the character may come to.
void useColliderKind(Workspace& workspace, ColliderKind kind) {
    for (std::size_t i = 0; i < (workspace.project ? workspace.project->levels.size() : 1); ++i) {
        if (Document* document = workspace.project ? documentOf(workspace, i) : &workspace.document) {
            document->history.amendAll([&](Level& level) { level.settings.colliders = kind; });
        }
    }
}

Result<> simulateIn(Workspace& workspace, const OpenedLevel& opened, const SimulateArguments& arguments) {
    if (arguments.output) {
        SCARP_TRY(checkOutput(*arguments.output, levelExtension, arguments.source, opened));
    }
    const Result<Script> script =
        arguments.script ? readScript(*arguments.script) : Script{arguments.source.path.string(), ""};
    SCARP_TRY(script);
    if (arguments.colliders) {
        useColliderKind(workspace, *arguments.colliders);
    }
    const Result<std::vector<CollisionEvent>> events =
        within(script->name, simulate(workspace, arguments.steps, script->text));
    SCARP_TRY(events);
    printNotices(workspace);
    const PlaySession& play = *workspace.play;
    if (arguments.output) {
        Level damaged = withDamageKept(workspace.document.history.level(), firstLevelInPlay(workspace));
        if (workspace.project) {
            damaged = withEmbeddedDefinitions(damaged);
        }
        if (arguments.colliders) {
            damaged.settings.colliders = opened.level.settings.colliders;
        }
        SCARP_TRY(writeLevel(damaged, *arguments.output, arguments.source, opened));
        if (*arguments.output == standardOutput()) {
            return {};
        }
    }
    if (!arguments.json) {
        const std::string place =
            workspace.project ? fmt::format("in the level {}, ", formatLine(play.level)) : "";
        return writeStandardOutput(place + playAsText(play, *events));
    }
    Json::Object report = *describePlay(play, *events).as<Json::Object>();
    if (workspace.project) {
        report.insert(report.begin(), {"level", play.level});
    }
    return writeStandardOutput(formatDocument(std::move(report)));
}

} // namespace

Result<> run(const SimulateArguments& arguments) {
    if (isProjectFile(arguments.source.path)) {
        const Result<std::unique_ptr<Workspace>> workspace = openWholeProject(arguments.source);
        SCARP_TRY(workspace);
        return simulateIn(**workspace, currentLevelOf(**workspace), arguments);
    }
    const Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    Workspace workspace(opened->level);
    workspace.document.file.path =
        opened->imported ? Path() : arguments.source.path; // for doors that name it
    return simulateIn(workspace, *opened, arguments);
}

} // namespace scarp
