#pragma once

#include "core/level/level.h"
#include "core/terrain/mask.h"

#include <functional>

// A cutout is ground that has been taken out of a level, to be moved or pasted. It is a Level itself, just
// large enough, with a layer for each one that it was taken from.

namespace scarp {

/// The ground of `layers` under `mask`, which must not be empty. Its corner is that of the mask's bounds.
[[nodiscard]] Level copyCutout(const Level& level, std::span<const std::size_t> layers, const Mask& mask);

/// For a cutout from another level, whose made-up ids mean nothing in `level`: each such material, tileset or
/// auto-tile gets the id of one there that is just like it, or else a free one.
[[nodiscard]] Level withOwnDefinitions(Level cutout, const Level& level);

/// Lays a cutout over `layers`, with its corner at `at`. If the cutout has fewer layers, its first serves for
/// the rest. Definitions are matched by id, and added if the level lacks them. On a tile layer it becomes
/// the nearest tiles.
[[nodiscard]] Result<> pasteCutout(Level& level, std::span<const std::size_t> layers, const Level& cutout,
                                   Pixel at);

/// For a pixel of a new cutout, the one of the old that it shows. It must keep straight lines straight.
using PixelSource = std::function<Pixel(Pixel)>;

/// A cutout of plain pixels and paint. What comes from outside the old one is air.
[[nodiscard]] Level resampled(const Level& cutout, Pixel size, const PixelSource& sourceOf);

enum class Turn : std::uint8_t { FlipAcross, FlipDown, Clockwise };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(Turn /*tag*/) {
    return {"flipX", "flipY", "rotate"};
}

[[nodiscard]] Level turned(const Level& cutout, Turn turn);

/// About `pivot`.
[[nodiscard]] Point turned(Point point, Turn turn, Point pivot);
[[nodiscard]] Object turned(Object object, Turn turn, Point pivot);

} // namespace scarp
