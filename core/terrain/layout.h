#pragma once

#include "core/base/geometry.h"

namespace scarp {

/// How a level divides into chunks. Pixels and chunks are converted here and nowhere else.
struct Layout {
    int width = 0;      ///< pixels
    int height = 0;     ///< pixels
    int chunkSize = 64; ///< pixels along a chunk's side; the last row and column may overhang the level

    [[nodiscard]] constexpr PixelRect bounds() const { return {0, 0, width, height}; }
    [[nodiscard]] constexpr ChunkRect chunks() const { return chunksTouching(bounds()); }

    /// `pixel` must be inside the level.
    [[nodiscard]] constexpr ChunkCoord chunkAt(Pixel pixel) const {
        return {pixel.x / chunkSize, pixel.y / chunkSize};
    }

    [[nodiscard]] constexpr Pixel originOf(ChunkCoord chunk) const {
        return {chunk.x * chunkSize, chunk.y * chunkSize};
    }

    /// A chunk's whole square, overhang included.
    [[nodiscard]] constexpr PixelRect squareOf(ChunkCoord chunk) const {
        return PixelRect{0, 0, chunkSize, chunkSize}.moved(originOf(chunk));
    }

    /// The level's chunks that hold a pixel of `area`.
    [[nodiscard]] constexpr ChunkRect chunksTouching(PixelRect area) const {
        area = intersection(area, bounds());
        if (area.empty()) {
            return {};
        }
        return {area.left / chunkSize, area.top / chunkSize, (area.right - 1) / chunkSize + 1,
                (area.bottom - 1) / chunkSize + 1};
    }

    friend constexpr bool operator==(const Layout&, const Layout&) = default;
};

} // namespace scarp
