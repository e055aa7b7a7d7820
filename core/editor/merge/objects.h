#pragma once

#include "core/editor/merge/lists.h"
#include "core/level/definitions/object_type.h"

namespace scarp {

// Objects, paths, joints, prefabs and their images. All versions must agree on their ids, and have the same
// types.

struct MergedObjects {
    MergedList<Object> objects;
    MergedList<LevelPath> paths;
    MergedList<Joint> joints;
};

/// Field by field. An instance's value is its own if either side has made it so.
[[nodiscard]] Result<MergedObjects> mergeObjects(const Versions<Level>& levels, MergeReport& report);

/// A prefab's contents are taken whole from one side.
[[nodiscard]] Result<> mergePrefabs(const Versions<Level>& levels, Level& merged, MergeReport& report);

/// Keeps a deleted layer that an object is still on, and a deleted type that has a new instance. The objects
/// that went with a layer or a type come back with it, whatever it is kept for. `merged` must have its
/// prefabs.
void keepWhatObjectsNeed(const Level& base, const Level& merged, MergedList<Object>& objects,
                         MergedList<Layer>& layers, MergedList<ObjectType>& types, MergeReport& report);

/// Gives `merged` the images that its sprites show.
void mergeImages(const Versions<Level>& levels, Level& merged);

} // namespace scarp
