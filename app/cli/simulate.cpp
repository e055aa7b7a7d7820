#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/editor/play/play_session.h"
#include "core/editor/play/simulation.h"

namespace scarp {
namespace {

std::string playAsText(const PlaySession& play, std::span<const CollisionEvent> events) {
    std::string text = fmt::format(
        "after {} steps: {} solid pixels, {} enters and exits\n", withCommas(play.playground.steps()),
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
    return text;
}

} // namespace

Result<> run(const SimulateArguments& arguments) {
    const Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    if (arguments.output) {
        SCARP_TRY(checkOutput(*arguments.output, levelExtension, arguments.source, *opened));
    }
    const Result<Script> script =
        arguments.script ? readScript(*arguments.script) : Script{arguments.source.path.string(), ""};
    SCARP_TRY(script);

    Level level = opened->level;
    level.settings.colliders = arguments.colliders.value_or(level.settings.colliders);
    Workspace workspace(level);
    const Result<std::vector<CollisionEvent>> events =
        within(script->name, simulate(workspace, arguments.steps, script->text));
    SCARP_TRY(events);
    for (const Notice& notice : workspace.notices) {
        fmt::print(stderr, "scarp: note: {}\n", notice.text);
    }
    if (arguments.output) {
        Level damaged = workspace.level();
        if (arguments.colliders) {
            damaged.settings.colliders = opened->level.settings.colliders;
        }
        SCARP_TRY(writeLevel(damaged, *arguments.output, arguments.source, *opened));
        if (*arguments.output == standardOutput()) {
            return {};
        }
    }
    return writeStandardOutput(arguments.json ? formatDocument(describePlay(*workspace.play, *events))
                                              : playAsText(*workspace.play, *events));
}

} // namespace scarp
