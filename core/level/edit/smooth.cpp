#include "core/level/edit/smooth.h"

#include "core/level/edit/edit.h"
#include "core/terrain/columns.h"

#include <map>

namespace scarp {
namespace {

/// A small part of a layer as pixels, which counts the solid ones in any rectangle in constant time.
class Patch {
public:
    Patch(const ChunkGrid& grid, const Layout& layout, PixelRect area)
        : area_(area), cells_(area.area()),
          sums_(static_cast<std::size_t>(area.width() + 1) * (area.height() + 1)) {
        for (int x = area.left; x < area.right; ++x) {
            int above = 0;
            forEachRun(grid, layout, x, {area.top, area.bottom},
                       [&](Span run, std::optional<MaterialId> material) {
                           for (int y = run.begin; y < run.end; ++y) {
                               cells_[cellAt({x, y})] = material;
                               above += material ? 1 : 0;
                               sums_[sumAt(x + 1, y + 1)] = sums_[sumAt(x, y + 1)] + above;
                           }
                       });
        }
    }

    [[nodiscard]] bool isSolid(Pixel pixel) const { return cells_[cellAt(pixel)].has_value(); }

    /// Positive where most of the square round `pixel` is solid, and negative where most is air.
    [[nodiscard]] int majority(Pixel pixel, int reach) const {
        const auto [left, top, right, bottom] = squareRound(pixel, reach);
        const int solid = sums_[sumAt(right, bottom)] - sums_[sumAt(left, bottom)] -
                          sums_[sumAt(right, top)] + sums_[sumAt(left, top)];
        return 2 * solid - (right - left) * (bottom - top);
    }

    [[nodiscard]] MaterialId nearestMaterial(Pixel pixel, int reach) const {
        std::pair<double, MaterialId> nearest = {1e9, 0};
        forEachIn(squareRound(pixel, reach), [&](Pixel other) {
            if (const std::optional<MaterialId> material = cells_[cellAt(other)]) {
                nearest = std::min(nearest, {length(toPoint(other - pixel)), *material});
            }
        });
        return nearest.second;
    }

private:
    [[nodiscard]] PixelRect squareRound(Pixel pixel, int reach) const {
        return intersection(rectOf(pixel).grown(reach), area_);
    }
    [[nodiscard]] int cellAt(Pixel pixel) const {
        return (pixel.x - area_.left) * area_.height() + pixel.y - area_.top;
    }
    [[nodiscard]] int sumAt(int x, int y) const {
        return (x - area_.left) * (area_.height() + 1) + y - area_.top;
    }

    PixelRect area_;
    std::vector<std::optional<MaterialId>> cells_;
    std::vector<int> sums_;
};

bool isUniform(const ChunkGrid& grid, ChunkRect chunks) {
    std::int64_t full = 0;
    std::int64_t empty = 0;
    forEachIn(chunks, [&](ChunkCoord at) {
        const Chunk* chunk = grid.at(at);
        if (chunk == nullptr) {
            ++empty;
        } else if (chunk->isFull()) {
            ++full;
        }
    });
    return full == chunks.area() || empty == chunks.area();
}

/// `pixels` must be sorted.
Mask maskOf(const std::vector<Pixel>& pixels) {
    int x = pixels.front().x;
    Mask mask(x);
    for (const Pixel pixel : pixels) {
        for (; x < pixel.x; ++x) {
            mask.endColumn();
        }
        mask.add({pixel.y, pixel.y + 1});
    }
    mask.endColumn();
    return mask;
}

} // namespace

void smoothTerrain(Level& level, std::size_t layer, const Mask& mask, int reach) {
    const Layout layout = level.layout;
    const ChunkGrid before = level.layers.at(layer).chunks;
    forEachIn(layout.chunksTouching(mask.bounds()), [&](ChunkCoord chunk) {
        const PixelRect area = intersection(layout.squareOf(chunk), mask.bounds());
        if (isUniform(before, layout.chunksTouching(area.grown(reach)))) {
            return;
        }
        const Patch patch(before, layout, intersection(area.grown(reach), layout.bounds()));
        std::map<std::optional<MaterialId>, std::vector<Pixel>> changes;
        for (int x = area.left; x < area.right; ++x) {
            mask.forEachSpan(x, area.top, area.bottom, [&](int begin, int end) {
                for (Pixel pixel = {x, area.top + begin}; pixel.y < area.top + end; ++pixel.y) {
                    const int majority = patch.majority(pixel, reach);
                    if (patch.isSolid(pixel) && majority < 0) {
                        changes[std::nullopt].push_back(pixel);
                    } else if (!patch.isSolid(pixel) && majority > 0) {
                        changes[patch.nearestMaterial(pixel, reach)].push_back(pixel);
                    }
                }
            });
        }
        for (const auto& [material, pixels] : changes) {
            editTerrain(level, layer, maskOf(pixels), {material});
        }
    });
}

} // namespace scarp
