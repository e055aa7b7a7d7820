#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace scarp {

/// The same pixels and paint on a level of another size or chunk size, moved by `offset`. What falls outside
/// is lost, but for objects. A tile layer moves by the nearest whole number of cells.
[[nodiscard]] Result<Level> withLayout(const Level& level, const Layout& layout, Pixel offset = {},
                                       Progress* progress = nullptr);

/// Turns ground of material `i` into `numbers[i]`. The list of materials is the caller's to change.
void renumberMaterials(Level& level, std::span<const MaterialId> numbers);

/// The level without one of its materials. Ground that was made of it becomes `substitute`, which is another.
[[nodiscard]] Level withoutMaterial(const Level& level, MaterialId removed, MaterialId substitute);

} // namespace scarp
