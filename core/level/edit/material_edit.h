#pragma once

#include "core/level/level.h"

namespace scarp {

/// Turns ground of material `i` into `numbers[i]`. The list of materials is the caller's to change.
void renumberMaterials(Level& level, std::span<const MaterialId> numbers);

/// The level without one of its materials. Ground that was made of it becomes `substitute`, which is another.
[[nodiscard]] Level withoutMaterial(const Level& level, MaterialId removed, MaterialId substitute);

} // namespace scarp
