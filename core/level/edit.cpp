#include "core/level/edit.h"

#include "core/base/sort_unique.h"

namespace scarp {
namespace {

/// Calls `visit(column, paint, origin)` for each old chunk that column `x` of `square` passes, top down.
template <class Visit>
void forEachOldColumn(const Layer& layer, const Layout& old, PixelRect square, int x, const Visit& visit) {
    const ChunkRect passed = old.chunksTouching({x, square.top, x + 1, square.bottom});
    for (ChunkCoord at = passed.origin(); at.y < passed.bottom; ++at.y) {
        const Pixel origin = old.originOf(at);
        visit(columnOf(layer.chunks.at(at), x - origin.x), layer.paint.at(at), origin);
    }
}

Layer redivided(const Layer& source, const Layout& old, const Layout& layout) {
    std::vector<ChunkCoord> occupied;
    source.chunks.forEach([&](ChunkCoord at, const Chunk&) {
        forEachIn(layout.chunksTouching(old.squareOf(at)),
                  [&](ChunkCoord each) { occupied.push_back(each); });
    });
    sortUnique(occupied);

    Layer layer = source;
    layer.chunks = ChunkGrid(layout.chunks());
    layer.paint = PaintGrid(layout.chunks());
    for (const ChunkCoord at : occupied) {
        const PixelRect square = layout.squareOf(at);
        ChunkBuilder builder(layout.chunkSize);
        std::shared_ptr<Paint> paint;
        for (int x = square.left; x < square.right; ++x) {
            forEachOldColumn(source, old, square, x, [&](Column column, const Paint* oldPaint, Pixel origin) {
                if (oldPaint != nullptr && !paint) {
                    paint = std::make_shared<Paint>(layout.chunkSize);
                }
                for (const Range& range : column) {
                    const int begin = std::max(origin.y + range.begin, square.top);
                    const int end = std::min(origin.y + range.end, square.bottom);
                    builder.add(begin - square.top, end - square.top, range.material);
                    for (Pixel pixel = {x, begin}; oldPaint != nullptr && pixel.y < end; ++pixel.y) {
                        paint->at(pixel - square.origin()) = oldPaint->at(pixel - origin);
                    }
                }
            });
            builder.endColumn();
        }
        layer.chunks = layer.chunks.with(at, std::move(builder).finish());
        if (paint && !paint->isBlank()) {
            layer.paint = layer.paint.with(at, paint);
        }
    }
    return layer;
}

} // namespace

void editTerrain(Level& level, std::size_t layer, const Shape& shape, Ink ink) {
    Layer& target = level.layers.at(layer);
    const Mask mask = rasterize(shape, level.layout.bounds());
    target.chunks = applyInk(target.chunks, level.layout, mask, ink);
    if (ink.material) {
        target.paint = applyPaint(target.paint, level.layout, mask, Color());
    }
}

Result<Level> withChunkSize(const Level& level, int chunkSize) {
    Level result = level;
    result.layout.chunkSize = chunkSize;
    SCARP_TRY(checkLayout(result.layout));
    if (result.layout != level.layout) {
        for (Layer& layer : result.layers) {
            layer = redivided(layer, level.layout, result.layout);
        }
    }
    return result;
}

} // namespace scarp
