#pragma once

#include "core/physics/box2d_internals.h"
#include "core/terrain/layout.h"
#include "core/terrain/shape.h"

#include <box2d/box2d.h>

// What the two baselines have in common.

namespace scarp::bench {

/// A flat array of chunks, each with a static body at its top-left corner. `Cell` has a member `body`.
template <class Cell>
class BodyGrid {
public:
    BodyGrid(b2World& world, const Layout& layout, Scale scale)
        : layout_(layout), across_(layout.chunks().right), cells_(layout.chunks().area()) {
        forEachIn(layout.bounds(), [&](Cell& cell, PixelRect square) {
            b2BodyDef definition;
            definition.position = scale.toMeters(square.origin());
            cell.body = world.CreateBody(&definition);
        });
    }

    /// Calls `visit(cell, square)` for each chunk that `area` touches. Squares stop at the level's edge.
    template <class Visit>
    void forEachIn(PixelRect area, const Visit& visit) {
        const ChunkRect chunks = layout_.chunksTouching(area);
        for (int x = chunks.left; x < chunks.right; ++x) {
            for (int y = chunks.top; y < chunks.bottom; ++y) {
                visit(cells_[y * across_ + x], intersection(layout_.squareOf({x, y}), layout_.bounds()));
            }
        }
    }

private:
    Layout layout_;
    int across_;
    std::vector<Cell> cells_;
};

[[nodiscard]] inline PixelRect boundsOf(const Circle& circle) {
    const Pixel first = toPixel(circle.center - Point{circle.radius, circle.radius});
    const Pixel last = toPixel(circle.center + Point{circle.radius, circle.radius});
    return {first.x, first.y, last.x + 1, last.y + 1};
}

} // namespace scarp::bench
