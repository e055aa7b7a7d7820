#include "core/editor/tools/objects/selected_objects.h"

#include "core/editor/workspace.h"
#include "core/io/json/json_fields.h"
#include "core/level/objects/references.h"

namespace scarp {

std::shared_ptr<const SelectedObjects> selectedOf(const Workspace& workspace) {
    std::shared_ptr<const SelectedObjects>& kept = workspace.tools.selected;
    const Level& level = workspace.level();
    const std::set<std::string>& ids = workspace.selection().objects;
    if (!kept || kept->objectList != level.objects || kept->pathList != level.paths ||
        !std::ranges::equal(kept->asked, ids)) {
        std::vector asked(ids.begin(), ids.end());
        ObjectIndices indices = indicesOf(level, asked);
        const bool hasGroup =
            std::ranges::any_of(indices.objects,
                                [&](std::size_t index) { return !level.objects[index].group.empty(); }) ||
            std::ranges::any_of(indices.paths,
                                [&](std::size_t index) { return !level.paths[index].group.empty(); });
        kept = std::make_shared<const SelectedObjects>(
            SelectedObjects{std::move(indices), hasGroup, std::move(asked), level.objects, level.paths});
    }
    return kept;
}

Json selectedIds(const Workspace& workspace) {
    return toJsonList(idsOf(workspace.level(), *selectedOf(workspace)));
}

const Object* soleObject(const Workspace& workspace, const Level& level) {
    const auto selected = selectedOf(workspace);
    return selected->size() == 1 && selected->paths.empty() ? &level.objects[selected->objects[0]] : nullptr;
}

const LevelPath* solePath(const Workspace& workspace, const Level& level) {
    const auto selected = selectedOf(workspace);
    return selected->size() == 1 && selected->objects.empty() ? &level.paths[selected->paths[0]] : nullptr;
}

std::vector<std::string> withItsGroup(const Level& level, const std::string& id) {
    std::string group;
    if (const std::optional<std::size_t> object = indexOfObject(level, id)) {
        group = level.objects[*object].group;
    } else if (const std::optional<std::size_t> path = indexOfPath(level, id)) {
        group = level.paths[*path].group;
    }
    return group.empty() ? std::vector{id} : idsOf(level, membersOf(level, group));
}

void selectAdded(Workspace& workspace, const Level& before) {
    const Level& level = workspace.level();
    std::set<std::string> added;
    for (std::size_t i = before.objects.size(); i < level.objects.size(); ++i) {
        added.insert(level.objects[i].id);
    }
    for (std::size_t i = before.paths.size(); i < level.paths.size(); ++i) {
        added.insert(level.paths[i].id);
    }
    if (!added.empty()) {
        workspace.selection().objects = std::move(added);
    }
}

} // namespace scarp
