#pragma once

#include "core/level/level.h"
#include <map>

namespace scarp {

/// Turns ground of material `i` into `numbers[i]`. The list of materials is the caller's to change.
void renumberMaterials(Level& level, std::span<const MaterialId> numbers);

/// Gives the level another list of materials. Ground keeps its material by id. If the list lacks that, it
/// becomes what `substitutes` has for it, or else the first.
void replaceMaterials(Level& level, std::shared_ptr<const std::vector<Material>> materials,
                      const std::map<std::string, std::string>& substitutes = {});

/// For each of the level's materials, whether any ground or tile is made of it.
[[nodiscard]] std::vector<bool> materialsInUse(const Level& level);

/// Whether two materials differ in nothing but their ids and uids, and where their textures came from.
[[nodiscard]] bool areAlike(Material a, const Material& b);

/// The level without one of its materials. Ground that was made of it becomes `substitute`, which is another.
[[nodiscard]] Level withoutMaterial(const Level& level, MaterialId removed, MaterialId substitute);

} // namespace scarp
