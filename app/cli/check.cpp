#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/editor/checks/problems.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

std::string problemsAsJson(const std::vector<Problem>& problems) {
    Json::Array list;
    for (const Problem& problem : problems) {
        Json::Object fields = {{"severity", toJson(problem.severity)},
                               {"kind", problem.kind},
                               {"at", toJson(problem.at)},
                               {"message", problem.message}};
        if (!problem.object.empty()) {
            fields.push_back({"object", problem.object});
        }
        if (problem.fix) {
            Json::Object line = problem.fix->call.arguments;
            line.insert(line.begin(), {"do", problem.fix->call.id});
            fields.push_back({"fix", std::move(line)});
        }
        list.emplace_back(std::move(fields));
    }
    return formatDocument(Json::Object{{"problems", std::move(list)}});
}

std::string problemsAsText(const std::vector<Problem>& problems) {
    std::string text = problems.empty() ? "No problems.\n" : "";
    for (const Problem& problem : problems) {
        text +=
            fmt::format("{} at {:.0f}, {:.0f}: {} [{}]\n", nameOf(problem.severity), std::floor(problem.at.x),
                        std::floor(problem.at.y), problem.message, problem.kind);
    }
    return text;
}

} // namespace

Result<> run(const CheckArguments& arguments) {
    const Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    const std::vector<Problem> problems = findProblems(opened->level);
    SCARP_TRY(writeStandardOutput(arguments.json ? problemsAsJson(problems) : problemsAsText(problems)));
    const auto errors = std::ranges::count(problems, Problem::Severity::Error, &Problem::severity);
    const auto warnings = std::ssize(problems) - errors;
    if (errors > 0 || (arguments.strict && warnings > 0)) {
        return fail("{}: the check failed, with {} and {}", arguments.source.path.string(),
                    counted(errors, "error"), counted(warnings, "warning"));
    }
    return {};
}

} // namespace scarp
