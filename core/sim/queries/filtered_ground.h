#pragma once

#include "core/level/ground.h"
#include "core/terrain/columns.h"

namespace scarp {

/// What a query found.
struct GroundSpot {
    Point point;
    int layer = -1; ///< -1 for a wall
    MaterialId material = 0;
};

/// The layers that a query looks at, exactly, by their pixels. It points into a level and its Ground.
struct FilteredGround {
    struct Part {
        const ChunkGrid* chunks = nullptr;
        int layer = 0;
        bool onlyFromAbove = false; ///< it stops a cast that comes down on it, and is air to all else
    };

    Layout layout;
    std::vector<Part> parts;           ///< where they overlap, the first gives the material
    std::vector<PixelRect> walls = {}; ///< which only stop casts

    /// Calls `visit(part, rows, material)` for the ground in some rows of a column, which may reach outside
    /// the level.
    template <class Visit>
    void forEachRunIn(int x, Span rows, const Visit& visit) const {
        rows = {std::max(rows.begin, 0), std::min(rows.end, layout.height)};
        if (x < 0 || x >= layout.width || rows.begin >= rows.end) {
            return;
        }
        for (const Part& part : parts) {
            forEachRun(*part.chunks, layout, x, rows, [&](Span run, std::optional<MaterialId> material) {
                if (material) {
                    visit(part, run, *material);
                }
            });
        }
    }

    /// The same without what only stops things from above.
    template <class Visit>
    void forEachSolidRunIn(int x, Span rows, const Visit& visit) const {
        forEachRunIn(x, rows, [&](const Part& part, Span run, MaterialId material) {
            if (!part.onlyFromAbove) {
                visit(part, run, material);
            }
        });
    }

    /// The middle of the first pixel of ground under a mask, from the left.
    [[nodiscard]] std::optional<GroundSpot> firstUnder(const Mask& mask) const;

    /// Adds the pixels under a mask to `counts`, by material. Each pixel counts once.
    void countUnder(const Mask& mask, std::span<std::int64_t> counts) const;

    /// On the side of a pixel, or `point` itself if that is in ground. It costs the columns within its
    /// distance.
    [[nodiscard]] std::optional<GroundSpot> nearest(Point point, double reach) const;

    /// Out of the ground, from the pixels near `point`. Of unit length, or zero if they are alike on all
    /// sides.
    [[nodiscard]] Point normalAt(Point point) const;

    /// The shortest move of at most `reach` pixels that leaves a mask on air and inside `room`; up, where
    /// that is as short. It costs the mask's columns, times the length of that move.
    [[nodiscard]] std::optional<Pixel> wayOut(const Mask& mask, int reach, PixelRect room) const;
};

} // namespace scarp
