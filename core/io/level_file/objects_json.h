#pragma once

#include "core/io/level_file/unknown_fields.h"
#include "core/level/objects/object_set.h"

namespace scarp {

// The lists "objects", "paths" and "joints", of a level and of a prefab.

/// An instance has its place, and only the values that are its own.
[[nodiscard]] Json::Object describeObject(const Object& object);

/// With uids and unknown fields. Paths and joints are left out if there are none.
void writeObjects(const SharedList<Object>& objects, const SharedList<LevelPath>& paths,
                  const SharedList<Joint>& joints, const Layout& layout, Json::Object& owner);

/// Any list may be missing. `level` must have its definitions. The objects' layers are the caller's to
/// check.
[[nodiscard]] ObjectSet readObjects(const JsonReader& owner, const Level& level, UnknownFields& unknown);

} // namespace scarp
