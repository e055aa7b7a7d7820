#include "core/editor/checks/problems.h"

#include "core/editor/checks/problem_kinds.h"

namespace scarp {

std::string describeObject(const Object& object) {
    return fmt::format("the {} {}", object.kind == ObjectKind::Spawn ? "spawn point" : "object",
                       formatLine(object.name));
}

std::vector<Problem> findProblems(const Level& level, Progress* progress) {
    CollisionGroups groups;
    groups.sync(level);
    std::vector<Problem> problems;
    findPropertyProblems(level, problems);
    findObjectProblems(level, groups, problems);
    findMachineProblems(level, problems);
    findSpawnProblems(level, problems);
    findTileProblems(level, problems);
    findGroundProblems(level, groups, problems, progress);
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

} // namespace scarp
