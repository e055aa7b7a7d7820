#pragma once

#include "core/editor/merge/lists.h"
#include "core/level/level.h"

namespace scarp {

[[nodiscard]] Result<MergedList<Material>> mergeMaterials(const Versions<Level>& levels, MergeReport& report);

/// Gives a level another list of materials, which must have all that its ground is made of. Returns those in
/// the list that it did not have.
std::set<MaterialId> adoptMaterials(Level& level, const std::vector<Material>& materials);

/// `merged` has all of the list. This drops the deleted ones, but for those that the other side has drawn
/// with.
void settleMaterials(MergedList<Material> materials, Level& merged, MergeReport& report);

} // namespace scarp
