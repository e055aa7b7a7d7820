#pragma once

#include "core/level/edit/edit.h"

#include <iosfwd>

namespace scarp::test {

/// Terrain the slow and obvious way, to hold the real thing against: a material for each pixel.
struct Bitmap {
    static constexpr int air = -1;

    int width = 0;
    int height = 0;
    std::vector<int> cells;

    Bitmap(int across, int down)
        : width(across), height(down), cells(static_cast<std::size_t>(across) * down, air) {}

    /// Air outside.
    [[nodiscard]] int at(Pixel pixel) const {
        return PixelRect{0, 0, width, height}.contains(pixel) ? cells[pixel.y * width + pixel.x] : air;
    }
    [[nodiscard]] bool solid(Pixel pixel) const { return at(pixel) != air; }
    void set(Pixel pixel, int material) { cells[pixel.y * width + pixel.x] = material; }
    [[nodiscard]] std::int64_t solidPixels() const;

    /// Tests each pixel's centre against the shape.
    void edit(const Shape& shape, Ink ink);

    friend bool operator==(const Bitmap&, const Bitmap&) = default;
};

std::ostream& operator<<(std::ostream& out, const Bitmap& bitmap);

/// From rows such as "#.;.#": '#' is material 0, a digit is that material, and '.' is air.
[[nodiscard]] Bitmap parseBitmap(std::string_view rows);

[[nodiscard]] Bitmap bitmapOf(const ChunkGrid& chunks, const Layout& layout);

/// What collides, as surfaces.
[[nodiscard]] Bitmap bitmapOf(const Level& level);

[[nodiscard]] Level levelOf(const Bitmap& bitmap, int chunkSize = 16);

} // namespace scarp::test
