#pragma once

#include "core/level/level.h"
#include "core/terrain/ink.h"
#include "core/terrain/shape.h"

namespace scarp {

/// Which pixels under a shape new ground may take.
enum class FillMode : std::uint8_t { Add, Over, Behind };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(FillMode /*tag*/) {
    return {"add", "over", "behind"};
}

/// Fills or erases a shape on one layer. New ground shows its material, whatever was painted there before.
/// On a tile layer it takes the whole cells whose middles it covers.
/// If nothing changes, the level compares equal to what it was.
void editTerrain(Level& level, std::size_t layer, const Shape& shape, Ink ink);

/// `mask` must lie inside the level.
void editTerrain(Level& level, std::size_t layer, const Mask& mask, Ink ink);

/// floodFrom() on a layer; on a tile layer, in whole cells. A flood of air takes in the slopes that it
/// reaches only if they are of the material that it is `filling` with.
[[nodiscard]] Mask floodOn(const Level& level, std::size_t layer, Pixel seed, bool anyMaterial = false,
                           std::optional<MaterialId> filling = {});

} // namespace scarp
