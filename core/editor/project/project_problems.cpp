#include "core/editor/project/project_problems.h"

#include "core/base/tasks/parallel.h"
#include "core/editor/project/level_links.h"

#include <map>

namespace scarp {
namespace {

using LevelsByName = std::map<std::string, const LevelState*>;

LevelsByName levelsByName(const ProjectState& state) {
    LevelsByName levels;
    for (const LevelState& level : state.levels) {
        levels[level.listed.name()] = &level;
    }
    return levels;
}

/// Empty if it leads somewhere, and if its level failed to open, which is a problem of its own.
std::string whyBroken(const LevelLink& link, const LevelsByName& levels) {
    const std::string name = formatLine(link.target.level);
    const auto found = levels.find(link.target.level);
    if (found == levels.end()) {
        return fmt::format("names the level {}, which the project lacks", name);
    }
    const std::optional<Level>& level = found->second->level;
    if (!level || arrivalIn(*level, link.target.object) != nullptr) {
        return "";
    }
    if (!link.target.object.empty()) {
        return fmt::format("names the object {}, which the level {} lacks", formatLine(link.target.object),
                           name);
    }
    return link.isDoor ? fmt::format("leads to the level {}, which has no spawn point", name) : "";
}

std::vector<Problem> findLinkProblems(const Level& level, const LevelsByName& levels) {
    std::vector<Problem> problems;
    for (const LevelLink& link : linksOf(level)) {
        if (const std::string reason = whyBroken(link, levels); !reason.empty()) {
            problems.push_back({.kind = "level-reference",
                                .at = link.at,
                                .message = fmt::format("the property {} of {} {}", formatLine(link.property),
                                                       link.owner, reason),
                                .object = link.object});
        }
    }
    return problems;
}

} // namespace

Result<> checkLinksBetweenLevels(const ProjectState& state) {
    const LevelsByName levels = levelsByName(state);
    for (const LevelState& level : state.levels) {
        if (const std::vector<Problem> problems =
                level.level ? findLinkProblems(*level.level, levels) : std::vector<Problem>();
            !problems.empty()) {
            return fail("{}: {}", level.listed.path.filename().string(), problems.front().message);
        }
    }
    return {};
}

std::vector<Problem> LevelProblems::all() const {
    std::vector<Problem> problems = links;
    problems.insert(problems.end(), own.begin(), own.end());
    return problems;
}

std::vector<LevelProblems> findProjectProblems(const ProjectState& state,
                                               std::span<const LevelProblems> earlier,
                                               const std::optional<std::string>& only, Progress* progress) {
    const LevelsByName levels = levelsByName(state);
    std::vector<LevelProblems> found;
    for (const LevelState& level : state.levels) {
        const std::string name = level.listed.name();
        if (only.value_or(name) == name) {
            found.push_back({name, level.level});
        }
    }
    const auto check = [&](std::size_t i) {
        LevelProblems& problems = found[i];
        if (!problems.level) {
            problems.links = {
                {.kind = "missing-level", .at = {}, .message = levels.at(problems.name)->failure}};
            return;
        }
        const bool isKnown = i < earlier.size() && earlier[i].level == problems.level;
        problems.own = isKnown ? earlier[i].own : findProblems(*problems.level);
        problems.links = findLinkProblems(*problems.level, levels);
    };
    parallelFor(found.size(), 1, check, progress);
    return found;
}

} // namespace scarp
