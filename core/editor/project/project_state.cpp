#include "core/editor/project/project_state.h"

#include "core/level/definitions/all_definitions.h"

namespace scarp {

bool LevelState::needsWriting() const {
    if (!level) {
        return false;
    }
    Level before = saved;
    copyDefinitions(*level, before);
    return listed.path != savedPath || before != *level || !holdsDefinitionsOf(*level, embedded) ||
           !namesDefinitionsOf(embedded, withEmbeddedDefinitions(*level));
}

ProjectState stateOfProject(const Workspace& workspace) {
    const Project& project = *workspace.project;
    ProjectState state = {project.path, project.contents(), false, project.writtenAt, {}};
    state.isSaved = state.contents.levels == project.saved.levels &&
                    shareDefinitions(project.definitions, project.saved.definitions);
    for (std::size_t i = 0; i < project.levels.size(); ++i) {
        const ProjectLevel& level = project.levels[i];
        if (const Document* document = documentOf(workspace, i)) {
            const DocumentFile& file = document->file;
            state.levels.push_back({level.listed, document->history.level(), "", file.path, file.saved,
                                    level.embedded, file.writtenAt});
        } else {
            state.levels.push_back({level.listed, std::nullopt, level.failure});
        }
    }
    return state;
}

} // namespace scarp
