#include "core/editor/script.h"

#include "core/editor/command.h"

namespace scarp {
namespace {

Result<> runLine(Editor& editor, const Json& line, std::span<const std::string_view> ids) {
    const JsonReader reader(line);
    Call call = {std::string(ids[reader["do"].choice(ids)])};
    SCARP_TRY(reader.status());
    call.arguments = *line.as<Json::Object>();
    std::erase_if(call.arguments, [](const Json::Member& member) { return member.key == "do"; });
    return within(call.id, run(editor, call));
}

} // namespace

Result<> runScript(Editor& editor, std::string_view text) {
    std::vector<std::string_view> ids;
    for (const Command& command : commands()) {
        if (command.isScriptable()) {
            ids.push_back(command.id);
        }
    }
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));

        const std::string_view content = line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
        if (content.empty() || content.starts_with("//") || content.starts_with('#')) {
            continue;
        }
        if (content.starts_with('[') || content == "{") {
            return fail("line {}: expected an object that is whole on this line; a script has one command a "
                        "line, and no list round them",
                        number);
        }
        const Result<Json> json = parseJson(line, number);
        SCARP_TRY(json);
        SCARP_TRY(within(fmt::format("line {}", number), runLine(editor, *json, ids)));
        editor.recording.current = {}; // a script has no frames
    }
    return {};
}

} // namespace scarp
