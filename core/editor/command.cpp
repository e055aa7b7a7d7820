#include "core/editor/command.h"

#include "core/editor/commands/groups.h"

namespace scarp {

const std::vector<Command>& commands() {
    static const std::vector<Command> table = [] {
        std::vector<Command> all;
        for (const auto group :
             {fileCommands, historyCommands, terrainCommands, selectionCommands, layerCommands,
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

const Command* commandForKey(std::string_view key) {
    for (const Command& command : commands()) {
        if (std::find(command.keys.begin(), command.keys.end(), key) != command.keys.end()) {
            return &command;
        }
    }
    return nullptr;
}

Result<> applyEdit(Level& level, const Call& call) {
    const Command& command = commandNamed(call.id);
    const Json json = call.arguments;
    const JsonReader arguments(json);
    arguments.allowOnly(command.parameters);
    command.edit(level, arguments);
    return arguments.status();
}

void commitDraft(Editor& editor, const Call& call, Level draft) {
    const Command& command = commandNamed(call.id);
    std::string label(command.label.substr(0, command.label.find("…")));
    if (call.id.ends_with(".set") && !call.arguments.empty()) {
        label += ": " + call.arguments.back().key;
    }
    for (const Json::Member& argument : call.arguments) {
        if (const auto* shape = argument.value.as<Json::Object>();
            argument.key == "shape" && shape != nullptr) {
            label += ": " + shape->front().key;
        }
    }
    editor.document.history.commit(std::move(label), std::move(draft));
    editor.selection.reset();
}

void adjust(Editor& editor, Call call) {
    if (const std::optional<Adjustment>& old = editor.adjustment;
        old && (old->call.id != call.id || old->call.arguments.back().key != call.arguments.back().key)) {
        settle(editor);
    }
    if (Level draft = editor.level(); applyEdit(draft, call)) {
        editor.adjustment = {std::move(call), std::move(draft)};
    }
}

void settle(Editor& editor) {
    const std::optional<Adjustment> adjustment = std::exchange(editor.adjustment, std::nullopt);
    if (adjustment && adjustment->draft != editor.level()) {
        perform(editor, adjustment->call);
    }
}

Result<> run(Editor& editor, const Call& call) {
    settle(editor);
    const Command& command = commandNamed(call.id);
    if (!command.isAvailable(editor)) {
        return fail("{}", command.obstacle(editor));
    }
    const Level before = editor.level();
    if (command.edit != nullptr) {
        const ScopedTimer timer(&editor.recording.current, Stage::Edit);
        Level level = before;
        SCARP_TRY(applyEdit(level, call));
        commitDraft(editor, call, std::move(level));
    } else {
        SCARP_CHECK(command.run != nullptr);
        const Json json = call.arguments;
        const JsonReader arguments(json);
        arguments.allowOnly(command.parameters);
        SCARP_TRY(arguments.status());
        command.run(editor, arguments);
        SCARP_TRY(arguments.status());
    }
    if (editor.level() != before) {
        editor.tools.gesture.reset();
        if (editor.selection && editor.selection->with != editor.level()) {
            editor.selection.reset();
        }
        if (editor.stress) {
            editor.stress->level = editor.level();
        }
    }
    return {};
}

bool perform(Editor& editor, const Call& call) {
    const Result<> result = run(editor, call);
    if (!result) {
        editor.notices.push_back({Notice::Kind::Failure, result.error().message});
    }
    return result.has_value();
}

} // namespace scarp
