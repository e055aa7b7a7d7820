#pragma once

#include "core/editor/merge/lists.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"

namespace scarp {

// Enums and object types. Their values and fields are matched by key, so a rename is no obstacle. All
// versions must agree on their ids.

/// Merges the enums, and gives the result to all three versions, deleted ones too. Their properties follow.
[[nodiscard]] Result<MergedList<Enumeration>> alignEnums(Versions<Level>& levels, MergeReport& report);

/// The same for types, after that. From then on instances differ only by what was done to them, and not by
/// what was done to their types.
[[nodiscard]] Result<MergedList<ObjectType>> alignTypes(Versions<Level>& levels, MergeReport& report);

/// Gives `merged`, which has its objects and prefabs, the types and enums that remain. A deleted enum stays
/// if it is still used. The instances of a deleted type become plain objects.
void settleTypes(const MergedList<ObjectType>& types, MergedList<Enumeration> enums, Level& merged,
                 MergeReport& report);

} // namespace scarp
