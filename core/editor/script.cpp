#include "core/editor/script.h"

#include "core/base/text.h"
#include "core/editor/command.h"

namespace scarp {
namespace {

Result<TimedCall> readLine(const Json& line, std::span<const std::string_view> ids, bool timed) {
    const JsonReader reader(line);
    TimedCall result = {{std::string(ids[reader["do"].choice(ids)])}};
    if (const JsonReader step = reader["step"]; step.present()) {
        result.step = step.integer(0, INT32_MAX);
        if (!timed) {
            step.refuse("only scarp simulate takes steps");
        }
    }
    SCARP_TRY(reader.status());
    result.call.arguments = *line.as<Json::Object>();
    std::erase_if(result.call.arguments,
                  [](const Json::Member& member) { return member.key == "do" || member.key == "step"; });
    return result;
}

/// Stops at the first line that cannot be read, or that `take` refuses.
Result<> forEachLine(std::string_view text, bool timed, const std::function<Result<>(TimedCall)>& take) {
    if (std::ranges::count(text, '\n') > limits::scriptLines) {
        return fail("it has more than the limit of {} lines", withCommas(limits::scriptLines));
    }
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
        Result<TimedCall> call = within(fmt::format("line {}", number), readLine(*json, ids, timed));
        SCARP_TRY(call);
        call->line = number;
        SCARP_TRY(take(std::move(*call)));
    }
    return {};
}

} // namespace

Result<> runLine(Workspace& workspace, const TimedCall& line) {
    return within(fmt::format("line {}: {}", line.line, line.call.id), run(workspace, line.call));
}

Result<> runScript(Workspace& workspace, std::string_view text) {
    return forEachLine(text, false, [&](const TimedCall& line) {
        workspace.profiler.current = {}; // a script has no frames
        return runLine(workspace, line);
    });
}

Result<std::vector<TimedCall>> parseTimedScript(std::string_view text) {
    std::vector<TimedCall> lines;
    SCARP_TRY(forEachLine(text, true, [&](TimedCall line) {
        lines.push_back(std::move(line));
        return Result<>();
    }));
    std::stable_sort(lines.begin(), lines.end(),
                     [](const TimedCall& a, const TimedCall& b) { return a.step < b.step; });
    return lines;
}

std::string formatTimedCall(const TimedCall& line) {
    Json::Object object = {{"step", line.step}, {"do", line.call.id}};
    object.insert(object.end(), line.call.arguments.begin(), line.call.arguments.end());
    return formatLine(std::move(object));
}

} // namespace scarp
