#include "core/editor/project/project_history.h"

#include "core/base/tasks/parallel.h"
#include "core/base/text.h"
#include "core/editor/merge/merge.h"
#include "core/io/project_file/gathering.h"
#include "core/level/definitions/all_definitions.h"

namespace scarp {
namespace {

using StartingLevel = const Level& (History::*)() const;

Result<> adaptOtherLevels(Project& project, const Level& definitions, const Deletions& deletions,
                          StartingLevel start) {
    std::vector<Result<Level>> adapted(project.levels.size());
    parallelFor(adapted.size(), 4, [&](std::size_t i) {
        if (const std::optional<Document>& document = project.levels[i].document) {
            adapted[i] = withDefinitions((document->history.*start)(), definitions, deletions);
        }
    });
    for (std::size_t i = 0; i < adapted.size(); ++i) {
        if (!adapted[i]) {
            return fail("in the level {}: {}", formatLine(project.levels[i].listed.name()),
                        adapted[i].error().message);
        }
    }
    for (std::size_t i = 0; i < adapted.size(); ++i) {
        if (std::optional<Document>& document = project.levels[i].document) {
            document->history.adapt(std::move(*adapted[i]));
            document->dropStaleSelection();
        }
    }
    copyDefinitions(definitions, project.definitions);
    project.deletions = deletions;
    return {};
}

std::string textArgument(const Call& call, std::string_view key) {
    const auto found = std::ranges::find(call.arguments, key, &Json::Member::key);
    const auto* text = found != call.arguments.end() ? found->value.as<std::string>() : nullptr;
    return text != nullptr ? *text : "";
}

/// Adds what `call` says is to become of the things that it leaves without a definition.
Result<Deletions> deletionsAfter(const Workspace& workspace, const Call& call, const Level& edited) {
    Deletions deletions = workspace.project->deletions;
    if (call.id == "material.delete") {
        const std::string removed = textArgument(call, "material");
        const std::string named = textArgument(call, "with");
        const std::string substitute = named.empty() ? edited.materials->front().id : named;
        for (auto& [earlier, standIn] : deletions.substitutes) {
            if (standIn == removed) {
                standIn = substitute;
            }
        }
        deletions.substitutes[removed] = substitute;
    } else if (call.id == "type.delete") {
        const std::string type = textArgument(call, "type");
        const std::string instances = textArgument(call, "instances");
        const std::int64_t count =
            countObjects(workspace, [&](const Object& object) { return object.type == type; });
        if (count > 0 && instances.empty()) {
            return fail(
                R"(the project's other levels have {} of the type {}; say "instances": "keep" or "delete")",
                counted(count, "object"), formatLine(type));
        }
        deletions.typesWithInstances.erase(type);
        if (instances == "delete") {
            deletions.typesWithInstances.insert(type);
        }
    }
    return deletions;
}

/// `definitions`, changed as `from` was changed into `to`, but for what has been changed otherwise since.
Result<Level> withChange(const Level& definitions, const Level& from, const Level& to,
                         std::vector<Notice>& notices) {
    if (shareDefinitions(definitions, from)) {
        return onlyDefinitions(to);
    }
    MergeReport report;
    Result<Level> merged =
        mergeLevels({onlyDefinitions(from), onlyDefinitions(definitions), onlyDefinitions(to)}, report);
    for (const Conflict& conflict : report.conflicts) {
        notices.push_back({fmt::format(
            "The {} has been changed from another level since, and that change stays.", conflict.place)});
    }
    return merged;
}

/// Undoing the step that added a definition must not take it from levels that have begun to use it.
Result<> keepWhatOthersUse(const Workspace& workspace, Level& definitions, std::vector<Notice>& notices) {
    if (namesDefinitionsOf(definitions, workspace.project->definitions)) {
        return {};
    }
    for (const NamedLevel& other : otherLevels(workspace)) {
        Level used = onlyDefinitions(withUsedDefinitions(*other.level));
        const Result<Joined> joined = joinDefinitions(definitions, used, other.name, Rivals::ProjectWins);
        SCARP_TRY(joined);
        for (const std::string& added : joined->added) {
            notices.push_back(
                {fmt::format("The {} stays, since the level {} uses it.", added, formatLine(other.name))});
        }
    }
    return {};
}

} // namespace

Result<> spreadDefinitions(Workspace& workspace, const Level& definitions, const Deletions& deletions) {
    return adaptOtherLevels(*workspace.project, definitions, deletions, &History::level);
}

Result<> shareEdit(Workspace& workspace, const Call& call, const Level& edited) {
    if (!workspace.project || workspace.play || shareDefinitions(edited, workspace.project->definitions)) {
        return {};
    }
    const Result<Deletions> deletions = deletionsAfter(workspace, call, edited);
    SCARP_TRY(deletions);
    return spreadDefinitions(workspace, edited, *deletions);
}

Result<> moveInHistory(Workspace& workspace, std::size_t position) {
    History& history = workspace.history();
    if (!workspace.project || workspace.play) {
        history.moveTo(position);
        return {};
    }
    Project& project = *workspace.project;
    std::vector<Notice> notices;
    Result<Level> definitions = project.definitions;
    for (std::size_t i = history.position(); i > position && definitions; --i) {
        if (const History::Step& step = history.steps()[i]; step.definitionsBefore) {
            definitions = withChange(*definitions, step.level, *step.definitionsBefore, notices);
        }
    }
    for (std::size_t i = history.position() + 1; i <= position && definitions; ++i) {
        if (const History::Step& step = history.steps()[i]; step.definitionsBefore) {
            definitions = withChange(*definitions, *step.definitionsBefore, step.level, notices);
        }
    }
    SCARP_TRY(definitions);
    if (position < history.position()) {
        SCARP_TRY(keepWhatOthersUse(workspace, *definitions, notices));
    }
    Result<Level> level = withDefinitions(history.steps()[position].level, *definitions, project.deletions);
    SCARP_TRY(within("that step does not fit the project's definitions any more", level));
    if (!shareDefinitions(*definitions, project.definitions)) {
        SCARP_TRY(adaptOtherLevels(project, *definitions, project.deletions, &History::unadapted));
    }
    history.moveTo(position);
    history.adapt(std::move(*level));
    workspace.notices.insert(workspace.notices.end(), notices.begin(), notices.end());
    return {};
}

} // namespace scarp
