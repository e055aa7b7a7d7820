#pragma once

#include "core/editor/merge/lists.h"
#include "core/level/level.h"

// What names something else: references to objects, and links between layers.

namespace scarp {

/// A property's owner, as placeOf() gives it, and its name.
using ReferenceSlot = std::pair<std::string, std::string>;

/// Visits every reference of the level, its layers and its objects, empty ones too.
void editReferences(Level& level,
                    const std::function<void(const ReferenceSlot& slot, std::string& id)>& edit);

/// Deleting something empties what named it, which is no edit of its own. This fills those in again, so that
/// they conflict with nothing, and are whole if the deletion is taken back.
void restoreEmptiedNames(const Level& base, Level& side);

/// Gives `merged` its objects. One that was deleted is kept if the other side has begun to refer to it.
void settleReferences(const Level& base, MergedList<Object> objects, Level& merged, MergeReport& report);

/// Drops links to layers that have gone, and those that no longer make plain pairs.
void settleLinks(const Versions<Level>& levels, Level& merged, MergeReport& report);

} // namespace scarp
