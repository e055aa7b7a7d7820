#pragma once

#include "core/io/json/json.h"
#include "core/level/objects/object_set.h"

namespace scarp {

struct Workspace;

/// The selected objects and paths that are in the level. Draft levels have them at the same indices.
struct SelectedObjects : ObjectIndices {
    bool hasGroup = false;           ///< any of them is in one
    std::vector<std::size_t> joints; ///< which size() and empty() do not count

    // What it was worked out from.
    std::vector<std::string> asked; ///< the selection's ids
    SharedList<Object> objectList;
    SharedList<LevelPath> pathList;
    SharedList<Joint> jointList;
};

/// The same instance until the selection, the objects or the paths change, so that what is worked out from it
/// can be kept. Until then it costs a comparison of the ids.
[[nodiscard]] std::shared_ptr<const SelectedObjects> selectedOf(const Workspace& workspace);

/// Their ids, as a command's argument.
[[nodiscard]] Json selectedIds(const Workspace& workspace);
[[nodiscard]] Json selectedJointIds(const Workspace& workspace);

/// Null unless it is all that is selected.
[[nodiscard]] const Object* soleObject(const Workspace& workspace, const Level& level);
[[nodiscard]] const LevelPath* solePath(const Workspace& workspace, const Level& level);
[[nodiscard]] const Joint* soleJoint(const Workspace& workspace, const Level& level);

/// The id of an object or a path, with those of the rest of its group.
[[nodiscard]] std::vector<std::string> withItsGroup(const Level& level, const std::string& id);

/// Selects what has been added at the ends of the lists since `before`, if anything has. Joints count only if
/// nothing else was.
void selectAdded(Workspace& workspace, const Level& before);

} // namespace scarp
