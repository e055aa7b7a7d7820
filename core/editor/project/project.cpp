#include "core/editor/project/project.h"
#include "core/base/text.h"
#include "core/formats/opened_level.h"
#include "core/io/platform/system.h"
#include "core/level/definitions/all_definitions.h"
#include <utility>

namespace scarp {

Path unsavedProjectFolder() {
    return absoluteOf(stateFolder() / "unsaved");
}

ProjectFile Project::contents() const {
    ProjectFile file = {definitions, {}};
    for (const ProjectLevel& level : levels) {
        file.levels.push_back(level.listed);
    }
    return file;
}

void replaceProject(Workspace& workspace, OpenedProject opened) {
    constexpr std::size_t mostFirstTabs = 8;
    Project& project = opened.project;
    for (ProjectLevel& level : project.levels) {
        level.hasTab = level.document && project.levels.size() <= mostFirstTabs;
    }
    ProjectLevel& first = project.levels[project.current];
    first.hasTab = true;
    project.selected = first.listed.name();
    replaceDocument(workspace, {first.document->history.level(), {}},
                    project.isUntitled() ? Path() : project.path);
    first.document->view = workspace.document.view;
    workspace.document = *std::exchange(first.document, std::nullopt);
    workspace.project = std::make_unique<Project>(std::move(project));
    workspace.notices.insert(workspace.notices.end(), opened.notices.begin(), opened.notices.end());
}

void switchLevel(Workspace& workspace, std::size_t index) {
    Project& project = *workspace.project;
    ProjectLevel& left = project.levels[project.current];
    ProjectLevel& next = project.levels[index];
    next.hasTab = true;
    project.selected = next.listed.name();
    if (index == project.current) {
        return;
    }
    leaveLevel(workspace);
    left.layer = workspace.tools.layer;

    // The camera is the level's own. The window, and what is switched on in it, are not.
    const View& old = workspace.document.view;
    View& view = next.document->view;
    view.camera.viewport = old.camera.viewport;
    view.displayScale = old.displayScale;
    view.overlays = old.overlays;

    left.document = std::exchange(workspace.document, *std::exchange(next.document, std::nullopt));
    project.current = index;
    selectLayer(workspace, next.layer.empty() ? left.layer : next.layer);
}

Result<std::size_t> findLevel(const Project& project, std::string_view name) {
    std::vector<std::string> names;
    for (const ProjectLevel& level : project.levels) {
        if (names.emplace_back(level.listed.name()) == name) {
            return names.size() - 1;
        }
    }
    return fail("the project has no level {}; {}", formatLine(name),
                suggestName(name, std::vector<std::string_view>(names.begin(), names.end())));
}

Result<std::size_t> findOpenLevel(const Project& project, std::string_view name) {
    Result<std::size_t> index = findLevel(project, name);
    if (index && !project.levels[*index].failure.empty()) {
        return fail("{}", project.levels[*index].failure);
    }
    return index;
}

const Document* documentOf(const Workspace& workspace, std::size_t index) {
    if (index == workspace.project->current) {
        return &workspace.document;
    }
    const std::optional<Document>& parked = workspace.project->levels[index].document;
    return parked ? &*parked : nullptr;
}

Document* documentOf(Workspace& workspace, std::size_t index) {
    std::optional<Document>& parked = workspace.project->levels[index].document;
    if (parked) {
        return &*parked;
    }
    return index == workspace.project->current ? &workspace.document : nullptr;
}

std::string levelName(const Workspace& workspace) {
    const Project* project = workspace.project.get();
    return project != nullptr ? project->levels[project->current].listed.name()
                              : workspace.document.file.path.stem().string();
}

std::string titleOf(const Workspace& workspace) {
    if (!workspace.project) {
        return workspace.document.file.name();
    }
    return fmt::format("{} - {}", levelName(workspace), workspace.project->path.filename().string());
}

bool hasUnsavedWork(const Workspace& workspace) {
    if (workspace.document.hasUnsavedWork()) {
        return true;
    }
    const Project* project = workspace.project.get();
    const auto isEdited = [](const ProjectLevel& level) {
        return level.document && level.document->hasUnsavedWork();
    };
    return project != nullptr &&
           (!shareDefinitions(project->definitions, project->saved.definitions) ||
            !std::ranges::equal(project->levels, project->saved.levels, {}, &ProjectLevel::listed) ||
            std::ranges::any_of(project->levels, isEdited));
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
