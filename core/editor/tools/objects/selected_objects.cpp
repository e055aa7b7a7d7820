#include "core/editor/tools/objects/selected_objects.h"

#include "core/base/sort_unique.h"
#include "core/editor/workspace.h"
#include "core/io/json/json_fields.h"
#include "core/level/objects/references.h"

namespace scarp {

std::shared_ptr<const SelectedObjects> selectedOf(const Workspace& workspace) {
    std::shared_ptr<const SelectedObjects>& kept = workspace.tools.selected;
    const Level& level = workspace.level();
    const std::set<std::string>& ids = workspace.selection().objects;
    if (!kept || kept->objectList != level.objects || kept->pathList != level.paths ||
        kept->jointList != level.joints || !std::ranges::equal(kept->asked, ids)) {
        std::vector asked(ids.begin(), ids.end());
        ObjectIndices indices = indicesOf(level, asked);
        const bool hasGroup =
            std::ranges::any_of(indices.objects,
                                [&](std::size_t index) { return !level.objects[index].group.empty(); }) ||
            std::ranges::any_of(indices.paths,
                                [&](std::size_t index) { return !level.paths[index].group.empty(); });
        std::vector<std::size_t> joints;
        for (const std::string& id : indices.size() < asked.size() ? asked : std::span<std::string>()) {
            if (const std::optional<std::size_t> index = indexOfJoint(level, id)) {
                joints.push_back(*index);
            }
        }
        sortUnique(joints);
        kept = std::make_shared<const SelectedObjects>(
            SelectedObjects{std::move(indices), hasGroup, std::move(joints), std::move(asked), level.objects,
                            level.paths, level.joints});
    }
    return kept;
}

Json selectedIds(const Workspace& workspace) {
    return toJsonList(idsOf(workspace.level(), *selectedOf(workspace)));
}

Json selectedJointIds(const Workspace& workspace) {
    Json::Array ids;
    for (const std::size_t index : selectedOf(workspace)->joints) {
        ids.emplace_back(workspace.level().joints[index].id);
    }
    return ids;
}

const Joint* soleJoint(const Workspace& workspace, const Level& level) {
    const auto selected = selectedOf(workspace);
    return selected->empty() && selected->joints.size() == 1 ? &level.joints[selected->joints[0]] : nullptr;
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
    if (added.empty() && level.joints.size() > before.joints.size()) {
        added.insert(level.joints[level.joints.size() - 1].id);
    }
    if (!added.empty()) {
        workspace.selection().objects = std::move(added);
    }
}

} // namespace scarp
