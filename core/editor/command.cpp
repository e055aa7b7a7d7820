#include "core/editor/command.h"

#include "core/base/tasks/read_log.h"
#include "core/editor/commands/groups.h"
#include "core/editor/document/rooted_objects.h"
#include "core/editor/play/continued_edits.h"
#include "core/editor/play/play_session.h"
#include "core/editor/project/project_history.h"
#include "core/editor/tools/tile_tools.h"
#include "core/level/objects/roots.h"

namespace scarp {
namespace {

/// Gives `use` a reader of the call's arguments, and returns the first thing that was wrong with them.
template <class Use>
Result<> withArguments(const Command& command, const Call& call, const Use& use) {
    const Json json = call.arguments;
    const JsonReader arguments(json);
    arguments.allowOnly(command.parameters);
    use(arguments);
    return arguments.status();
}

/// What a command that sets things changes: its last argument, or the property in that.
std::string subjectOf(const Call& call) {
    const Json::Member& last = call.arguments.back();
    const auto* properties = last.key == "properties" ? last.value.as<Json::Object>() : nullptr;
    return properties != nullptr && !properties->empty() ? "property " + properties->back().key : last.key;
}

std::string labelOf(const Call& call) {
    std::string detail;
    for (const auto& [key, value] : call.arguments) {
        if (const auto* shape = value.as<Json::Object>();
            key == "shape" && shape != nullptr && detail.empty()) {
            detail = shape->front().key == "rect" ? "rectangle" : shape->front().key;
        } else if (key == "id") {
            detail = *value.as<std::string>();
        }
    }
    const bool setsFields =
        (call.id.ends_with(".set") && call.id != "tiles.set") || call.id == "tileset.tile";
    if (setsFields && !call.arguments.empty()) {
        detail = subjectOf(call);
    }
    return fmt::format("{}{}{}", commandNamed(call.id).name(), detail.empty() ? "" : ": ", detail);
}

/// For commands that make their own undo steps, such as a paste that brings a tileset along.
void shareOwnStep(Workspace& workspace, const Call& call) {
    if (const Result<> shared = shareEdit(workspace, call, workspace.level()); !shared) {
        workspace.history().moveTo(workspace.history().position() - 1);
        workspace.history().adapt(
            withDefinitions(workspace.level(), workspace.project->definitions, workspace.project->deletions)
                .value());
        workspace.notify(shared.error().message, Notice::Kind::Failure);
    }
}

/// Drops what was under way on the level as it was.
void afterChange(Workspace& workspace, const Level& before) {
    if (workspace.level() == before) {
        return;
    }
    if (std::optional<Gesture>& gesture = workspace.tools.gesture; gesture && gesture->draft) {
        gesture.reset();
    }
    if (workspace.level().materials->size() < before.materials->size()) {
        workspace.clipboard.foreignGround = true; // the next material to be added may get the same id
    }
    followSheets(workspace.tools.pen, before, workspace.level());
    Document& document = workspace.active();
    document.dropStaleSelection();
    if (document.stress) {
        document.stress->level = workspace.level();
    }
}

/// How things stood before a command in play.
struct Moment {
    Level level;
    std::size_t position = 0; ///< in the history
    Serial newestBody = 0;
};

/// Passes the change on to the playground, which may cut pieces loose, and writes the command down.
void afterPlayCommand(PlaySession& play, const Command& command, const Call& call, const Moment& before) {
    History& history = play.document.history;
    if (history.canRedo() && history.position() < before.position) {
        play.forgetStep();
    } else if (command.isScriptable() && (command.is<Edit>() || history.level() != before.level)) {
        history.setMark(before.newestBody);
        if (history.position() > before.position) {
            joinContinuedEdit(play, call);
        }
        play.extendsUndoStep = command.is<PlayAction>(); // a toy, which may go on
    }
    if (history.level() != play.playground.level()) {
        play.playground.sync(history.level());
        history.amend(play.playground.level());
    }
    if (command.isScriptable()) {
        play.record(call);
    }
}

Result<> runEdit(Workspace& workspace, const Command& command, const Call& call) {
    if (const auto applyInPlay = std::get<Edit>(command.handler).applyInPlay;
        workspace.play && applyInPlay != nullptr) {
        SCARP_TRY(withArguments(
            command, call, [&](const JsonReader& arguments) { applyInPlay(*workspace.play, arguments); }));
        commitDraft(workspace, call, workspace.play->playground.level());
        return {};
    }
    const ScopedTimer timer(&workspace.profiler.current, Stage::Edit);
    Level level = workspace.level();
    SCARP_TRY(applyEdit(level, call));
    if (workspace.play && level.settings.pixelsPerMeter != workspace.level().settings.pixelsPerMeter) {
        return fail("the scale cannot be changed in play");
    }
    return commitEdit(workspace, call, std::move(level));
}

Result<> runPlayAction(Workspace& workspace, const Command& command, const Call& call) {
    SCARP_TRY(withArguments(command, call, [&](const JsonReader& arguments) {
        std::get<PlayAction>(command.handler).run(*workspace.play, arguments);
    }));
    if (workspace.play->playground.level() != workspace.level()) {
        commitDraft(workspace, call, workspace.play->playground.level());
    }
    return {};
}

Result<> runAction(Workspace& workspace, const Command& command, const Call& call) {
    SCARP_CHECK(command.is<Action>());
    return withArguments(command, call, [&](const JsonReader& arguments) {
        if (arguments.status()) {
            std::get<Action>(command.handler).run(workspace, arguments);
        }
    });
}

} // namespace

const std::vector<Command>& commands() {
    static const std::vector<Command> table = [] {
        std::vector<Command> all;
        for (const auto group :
             {playCommands, fileCommands, saveCommands, projectCommands, historyCommands, terrainCommands,
              tileCommands, tilesetCommands, autoTileCommands, objectCommands, selectionCommands,
              layerCommands, materialCommands, levelCommands, toolCommands, viewCommands}) {
            const std::vector<Command> some = group();
            all.insert(all.end(), some.begin(), some.end());
        }
        return all;
    }();
    return table;
}

const Command& commandNamed(std::string_view id) {
    const auto found = std::find_if(commands().begin(), commands().end(),
                                    [&](const Command& each) { return each.id == id; });
    SCARP_CHECK(found != commands().end());
    return *found;
}

Result<> applyEdit(Level& level, const Call& call) {
    const Command& command = commandNamed(call.id);
    return withArguments(command, call, [&](const JsonReader& arguments) {
        std::get<Edit>(command.handler).apply(level, arguments);
    });
}

Result<> commitEdit(Workspace& workspace, const Call& call, Level edited) {
    if (!workspace.play) {
        removeUprooted(workspace.level(), edited);
    }
    SCARP_TRY(shareEdit(workspace, call, edited));
    const auto remarkOn = commandNamed(call.id).remark;
    if (std::string remark = (remarkOn != nullptr ? remarkOn : describeUprooted)(workspace.level(), edited);
        !remark.empty()) {
        workspace.notify(std::move(remark));
    }
    workspace.history().commit(labelOf(call), std::move(edited));
    workspace.selection().ground.reset();
    return {};
}

void commitDraft(Workspace& workspace, const Call& call, Level draft) {
    if (const Result<> done = commitEdit(workspace, call, std::move(draft)); !done) {
        workspace.notify(done.error().message, Notice::Kind::Failure);
    }
}

void adjust(Workspace& workspace, Call call) {
    if (workspace.play) {
        runOrNotify(workspace, call);
        return;
    }
    if (const std::optional<Adjustment>& old = workspace.document.adjustment;
        old && (old->call.id != call.id || subjectOf(old->call) != subjectOf(call))) {
        commitAdjustment(workspace);
    }
    if (Level draft = workspace.level(); applyEdit(draft, call)) {
        workspace.document.adjustment = {std::move(call), std::move(draft)};
    }
}

void commitAdjustment(Workspace& workspace) {
    const std::optional<Adjustment> adjustment = std::exchange(workspace.document.adjustment, std::nullopt);
    if (adjustment && adjustment->draft != workspace.level()) {
        runOrNotify(workspace, adjustment->call);
    }
}

Result<Job> prepare(Workspace& workspace, const Call& call) {
    commitAdjustment(workspace);
    const Command& command = commandNamed(call.id);
    Job job;
    SCARP_TRY(withArguments(command, call, [&](const JsonReader& arguments) {
        job = std::get<BackgroundAction>(command.handler).prepare(workspace, arguments);
    }));
    return job;
}

Result<> complete(Workspace& workspace, const Result<Completion>& completion) {
    SCARP_TRY(completion);
    const Level before = workspace.level();
    SCARP_TRY((*completion)(workspace));
    afterChange(workspace, before);
    return {};
}

Result<> run(Workspace& workspace, const Call& call) {
    commitAdjustment(workspace);
    const Command& command = commandNamed(call.id);
    if (!command.isAvailable(workspace)) {
        return fail("{}", command.whyDisabled(workspace));
    }
    if (command.is<BackgroundAction>()) {
        const Result<Job> job = prepare(workspace, call);
        SCARP_TRY(job);
        Progress progress;
        return complete(workspace, (*job)(progress));
    }
    const ReadLog log;
    const Level before = workspace.level();
    const std::size_t position = workspace.history().position();
    const Serial newestBody = workspace.play ? workspace.play->playground.world().lastSerial() : 0;
    if (command.is<Edit>()) {
        SCARP_TRY(runEdit(workspace, command, call));
    } else if (command.is<PlayAction>()) {
        SCARP_TRY(runPlayAction(workspace, command, call));
    } else {
        SCARP_TRY(runAction(workspace, command, call));
    }
    if (workspace.play) {
        afterPlayCommand(*workspace.play, command, call, {before, position, newestBody});
    } else {
        workspace.document.file.inputs.merge(log.files());
        shareOwnStep(workspace, call);
    }
    if (showsOverview(workspace) && !call.id.starts_with("project.") && workspace.level() != before) {
        workspace.project->showsOverview = false; // so that no level is edited out of sight
    }
    afterChange(workspace, before);
    return {};
}

bool runOrNotify(Workspace& workspace, const Call& call) {
    const Result<> result = run(workspace, call);
    if (!result) {
        workspace.notify(result.error().message, Notice::Kind::Failure);
    }
    return result.has_value();
}

} // namespace scarp
