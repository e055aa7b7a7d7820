#pragma once

#include "core/editor/merge/objects.h"
#include "core/level/level.h"

// What names something else: references to objects and paths, and links between layers.

namespace scarp {

/// A property's owner, as placeOf() gives it, and its name.
using ReferenceSlot = std::pair<std::string, std::string>;

/// Visits every property of the level, its layers, objects, paths and joints that is for objects or paths,
/// empty ones too.
void editReferences(Level& level,
                    const std::function<void(const ReferenceSlot& slot, Property& property)>& edit);

/// Deleting something empties what named it, which is no edit of its own. This fills those in again, so that
/// they conflict with nothing, and are whole if the deletion is taken back.
void restoreEmptiedNames(const Level& base, Level& side);

/// Keeps each deleted object or path that the other side has begun to refer to. `merged` must have its
/// layers.
void keepReferredTo(const Level& base, Level merged, MergedObjects& both, MergeReport& report);

/// Gives `merged` the objects, paths and joints that remain, and empties the references to the others.
void settleReferences(const MergedObjects& both, Level& merged);

/// Drops links to layers that have gone, and those that no longer make plain pairs.
void settleLinks(const Versions<Level>& levels, Level& merged, MergeReport& report);

} // namespace scarp
