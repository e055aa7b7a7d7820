#pragma once

#include "core/terrain/chunk.h"
#include "core/terrain/layout.h"
#include "core/terrain/mask.h"

// Whole columns of a layer, across its chunks.

namespace scarp {

/// Calls `visit(Span rows, optional<MaterialId>)` for each stretch of one material, or of air, in `rows` of
/// column `x`, from top to bottom. They must be inside the level.
template <class Visit>
void forEachRun(const ChunkGrid& grid, const Layout& layout, int x, Span rows, const Visit& visit) {
    Span run = {rows.begin, rows.begin};
    std::optional<MaterialId> material;
    const auto extend = [&](int end, std::optional<MaterialId> next) {
        end = std::min(end, rows.end);
        if (end > run.end) {
            if (next != material && run.end > run.begin) {
                visit(run, material);
                run.begin = run.end;
            }
            run.end = end;
            material = next;
        }
    };
    const ChunkRect passed = layout.chunksTouching({x, rows.begin, x + 1, rows.end});
    forEachIn(passed, [&](ChunkCoord at) {
        const Pixel origin = layout.originOf(at);
        for (const Range& range : columnOf(grid.at(at), x - origin.x)) {
            extend(origin.y + range.begin, std::nullopt);
            extend(origin.y + range.end, range.material);
        }
    });
    extend(rows.end, std::nullopt);
    if (run.end > run.begin) {
        visit(run, material);
    }
}

/// Whether `test(MaterialId)` holds for any pixel of the chunks that `area` touches.
template <class Test>
[[nodiscard]] bool hasMaterialNear(const ChunkGrid& grid, const Layout& layout, PixelRect area,
                                   const Test& test) {
    bool found = false;
    forEachIn(layout.chunksTouching(area), [&](ChunkCoord at) {
        const Chunk* chunk = grid.at(at);
        found = found || (chunk != nullptr && chunk->hasMaterial(test));
    });
    return found;
}

/// The material of a layer's pixel: none for air, and outside the level.
[[nodiscard]] std::optional<MaterialId> materialAt(const ChunkGrid& chunks, const Layout& layout,
                                                   Pixel pixel);

/// The part of `mask` that lies on ground, or if `solid` is false, on air.
[[nodiscard]] Mask clipToGround(const Mask& mask, const ChunkGrid& grid, const Layout& layout, bool solid);

/// The pixels that are of the same material as `seed`, or air like it, and joined to it by their sides.
/// The cost follows the ranges of the columns that it reaches.
/// With `anyMaterial`, all ground counts as one.
[[nodiscard]] Mask floodFrom(Pixel seed, const ChunkGrid& grid, const Layout& layout,
                             bool anyMaterial = false);

} // namespace scarp
