#include "core/editor/project/project.h"

namespace scarp {

const Document* documentOf(const Workspace& workspace, std::size_t index) {
    if (index == workspace.project->current) {
        return &workspace.document;
    }
    const std::optional<Document>& parked = workspace.project->levels[index].document;
    return parked ? &*parked : nullptr;
}

bool showsOverview(const Workspace& workspace) {
    return workspace.project && workspace.project->showsOverview && !workspace.play;
}

std::vector<NamedLevel> otherLevels(const Workspace& workspace) {
    std::vector<NamedLevel> others;
    if (workspace.project) {
        for (const ProjectLevel& each : workspace.project->levels) {
            if (each.document) {
                others.push_back({each.listed.name(), &each.document->history.level()});
            }
        }
    }
    return others;
}

std::int64_t countObjects(const Workspace& workspace, const std::function<bool(const Object&)>& test) {
    const SharedList<Object>& own = workspace.level().objects;
    std::int64_t count = std::count_if(own.begin(), own.end(), test);
    for (const NamedLevel& other : otherLevels(workspace)) {
        count += std::count_if(other.level->objects.begin(), other.level->objects.end(), test);
    }
    return count;
}

} // namespace scarp
