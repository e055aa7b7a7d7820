#include "core/editor/command.h"

#include "core/editor/commands/groups.h"
#include "core/editor/play/play_session.h"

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
    if (call.id.ends_with(".set") && call.id != "tiles.set" && !call.arguments.empty()) {
        detail = subjectOf(call);
    }
    return fmt::format("{}{}{}", commandNamed(call.id).name(), detail.empty() ? "" : ": ", detail);
}

/// Drops what was under way on the level as it was.
void afterChange(Editor& editor, const Level& before) {
    if (editor.level() != before) {
        if (!editor.play) {
            editor.tools.gesture.reset();
        }
        if (editor.selection && editor.selection->with != editor.level()) {
            editor.selection.reset();
        }
        if (editor.stress) {
            editor.stress->level = editor.level();
        }
    }
}

/// How things stood before a command in play.
struct Moment {
    Level level;
    std::size_t position = 0; ///< in the history
    Serial newestBody = 0;
};

/// Passes the change on to the playground, which may cut pieces loose, and writes the command down.
void afterPlayCommand(Play& play, const Command& command, const Call& call, const Moment& before) {
    History& history = play.history;
    if (history.canRedo() && history.position() < before.position) {
        play.forgetStep();
    } else if (command.isScriptable() && (command.is<Edit>() || history.level() != before.level)) {
        history.setMark(before.newestBody);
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

Result<> runEdit(Editor& editor, const Command& command, const Call& call) {
    if (const auto applyInPlay = std::get<Edit>(command.handler).applyInPlay;
        editor.play && applyInPlay != nullptr) {
        SCARP_TRY(withArguments(command, call,
                                [&](const JsonReader& arguments) { applyInPlay(*editor.play, arguments); }));
        commitDraft(editor, call, editor.play->playground.level());
        return {};
    }
    const ScopedTimer timer(&editor.recording.current, Stage::Edit);
    Level level = editor.level();
    SCARP_TRY(applyEdit(level, call));
    if (editor.play && level.settings.pixelsPerMeter != editor.level().settings.pixelsPerMeter) {
        return fail("the scale cannot be changed in play");
    }
    commitDraft(editor, call, std::move(level));
    return {};
}

Result<> runPlayAction(Editor& editor, const Command& command, const Call& call) {
    SCARP_TRY(withArguments(command, call, [&](const JsonReader& arguments) {
        std::get<PlayAction>(command.handler).run(*editor.play, arguments);
    }));
    if (editor.play->playground.level() != editor.level()) {
        commitDraft(editor, call, editor.play->playground.level());
    }
    return {};
}

Result<> runAction(Editor& editor, const Command& command, const Call& call) {
    SCARP_CHECK(command.is<Action>());
    return withArguments(command, call, [&](const JsonReader& arguments) {
        if (arguments.status()) {
            std::get<Action>(command.handler).run(editor, arguments);
        }
    });
}

} // namespace

const std::vector<Command>& commands() {
    static const std::vector<Command> table = [] {
        std::vector<Command> all;
        for (const auto group : {playCommands, fileCommands, saveCommands, historyCommands, terrainCommands,
                                 tileCommands, objectCommands, selectionCommands, layerCommands,
                                 materialCommands, levelCommands, toolCommands, viewCommands}) {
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

const Command* commandForKey(const Editor& editor, std::string_view key) {
    const Command* found = nullptr;
    for (const Command& command : commands()) {
        const bool matches = std::find(command.keys.begin(), command.keys.end(), key) != command.keys.end();
        if (matches && (found == nullptr || !found->isAvailable(editor))) {
            found = &command;
        }
    }
    return found;
}

Result<> applyEdit(Level& level, const Call& call) {
    const Command& command = commandNamed(call.id);
    return withArguments(command, call, [&](const JsonReader& arguments) {
        std::get<Edit>(command.handler).apply(level, arguments);
    });
}

void commitDraft(Editor& editor, const Call& call, Level draft) {
    editor.history().commit(labelOf(call), std::move(draft));
    editor.selection.reset();
}

void adjust(Editor& editor, Call call) {
    if (editor.play) {
        runOrNotify(editor, call);
        return;
    }
    if (const std::optional<Adjustment>& old = editor.adjustment;
        old && (old->call.id != call.id || subjectOf(old->call) != subjectOf(call))) {
        commitAdjustment(editor);
    }
    if (Level draft = editor.level(); applyEdit(draft, call)) {
        editor.adjustment = {std::move(call), std::move(draft)};
    }
}

void commitAdjustment(Editor& editor) {
    const std::optional<Adjustment> adjustment = std::exchange(editor.adjustment, std::nullopt);
    if (adjustment && adjustment->draft != editor.level()) {
        runOrNotify(editor, adjustment->call);
    }
}

Result<Job> prepare(Editor& editor, const Call& call) {
    commitAdjustment(editor);
    const Command& command = commandNamed(call.id);
    Job work;
    SCARP_TRY(withArguments(command, call, [&](const JsonReader& arguments) {
        work = std::get<BackgroundAction>(command.handler).prepare(editor, arguments);
    }));
    return work;
}

Result<> complete(Editor& editor, const Result<Completion>& completion) {
    SCARP_TRY(completion);
    const Level before = editor.level();
    SCARP_TRY((*completion)(editor));
    afterChange(editor, before);
    return {};
}

Result<> run(Editor& editor, const Call& call) {
    commitAdjustment(editor);
    const Command& command = commandNamed(call.id);
    if (!command.isAvailable(editor)) {
        return fail("{}", command.whyDisabled(editor));
    }
    if (command.is<BackgroundAction>()) {
        const Result<Job> work = prepare(editor, call);
        SCARP_TRY(work);
        Progress progress;
        return complete(editor, (*work)(progress));
    }
    const Level before = editor.level();
    const std::size_t position = editor.history().position();
    const Serial newestBody = editor.play ? editor.play->playground.world().lastSerial() : 0;
    if (command.is<Edit>()) {
        SCARP_TRY(runEdit(editor, command, call));
    } else if (command.is<PlayAction>()) {
        SCARP_TRY(runPlayAction(editor, command, call));
    } else {
        SCARP_TRY(runAction(editor, command, call));
    }
    if (editor.play) {
        afterPlayCommand(*editor.play, command, call, {before, position, newestBody});
    }
    afterChange(editor, before);
    return {};
}

bool runOrNotify(Editor& editor, const Call& call) {
    const Result<> result = run(editor, call);
    if (!result) {
        editor.notify(result.error().message, Notice::Kind::Failure);
    }
    return result.has_value();
}

} // namespace scarp
