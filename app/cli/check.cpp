#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/editor/checks/problems.h"
#include "core/editor/project/project_problems.h"
#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

/// In a project, with the name of its level.
struct Finding {
    Problem problem;
    std::string level = {};
};

Result<std::vector<Finding>> findingsIn(const Source& source) {
    std::vector<Finding> findings;
    if (!isProjectFile(source.path)) {
        const Result<OpenedLevel> opened = open(source);
        SCARP_TRY(opened);
        for (Problem& problem : findProblems(opened->level)) {
            findings.push_back({std::move(problem)});
        }
        return findings;
    }
    const Result<std::unique_ptr<Workspace>> workspace = openWholeProject(source);
    SCARP_TRY(workspace);
    for (const LevelProblems& level :
         findProjectProblems(stateOfProject(**workspace), {}, source.options.map.level)) {
        for (Problem& problem : level.all()) {
            findings.push_back({std::move(problem), level.name});
        }
    }
    return findings;
}

std::string problemsAsJson(const std::vector<Finding>& problems) {
    Json::Array list;
    for (const auto& [problem, level] : problems) {
        Json::Object fields = {{"severity", toJson(problem.severity)},
                               {"kind", problem.kind},
                               {"at", toJson(problem.at)},
                               {"message", problem.message}};
        if (!level.empty()) {
            fields.insert(fields.begin(), {"level", level});
        }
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

std::string problemsAsText(const std::vector<Finding>& problems) {
    std::string text = problems.empty() ? "No problems.\n" : "";
    for (const auto& [problem, level] : problems) {
        text += level.empty() ? "" : level + ": ";
        text +=
            fmt::format("{} at {:.0f}, {:.0f}: {} [{}]\n", nameOf(problem.severity), std::floor(problem.at.x),
                        std::floor(problem.at.y), problem.message, problem.kind);
    }
    return text;
}

} // namespace

Result<> run(const CheckArguments& arguments) {
    const Result<std::vector<Finding>> found = findingsIn(arguments.source);
    SCARP_TRY(found);
    const std::vector<Finding>& problems = *found;
    SCARP_TRY(writeStandardOutput(arguments.json ? problemsAsJson(problems) : problemsAsText(problems)));
    const auto errors = std::ranges::count(problems, Problem::Severity::Error,
                                           [](const Finding& each) { return each.problem.severity; });
    const auto warnings = std::ssize(problems) - errors;
    if (errors > 0 || (arguments.strict && warnings > 0)) {
        return fail("{}: the check failed, with {} and {}", arguments.source.path.string(),
                    counted(errors, "error"), counted(warnings, "warning"));
    }
    return {};
}

} // namespace scarp
