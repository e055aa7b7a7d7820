#include "core/level/relayout.h"

#include "core/base/sort_unique.h"
#include "core/terrain/columns.h"

namespace scarp {
namespace {

/// The paint of a new chunk whose square is `square` of the old layer.
PaintGrid::Ptr paintFrom(const Layer& source, const Layout& old, PixelRect square, PixelRect taken) {
    std::shared_ptr<Paint> paint;
    forEachIn(old.chunksTouching(taken), [&](ChunkCoord at) {
        if (const Paint* oldPaint = source.paint.at(at)) {
            paint = paint ? paint : std::make_shared<Paint>(square.width());
            forEachIn(intersection(taken, old.squareOf(at)), [&](Pixel pixel) {
                paint->at(pixel - square.origin()) = oldPaint->at(pixel - old.originOf(at));
            });
        }
    });
    return paint && !paint->isBlank() ? paint : nullptr;
}

Layer relaid(const Layer& source, const Layout& old, const Layout& layout, Pixel offset, Progress* progress) {
    std::vector<ChunkCoord> occupied;
    source.chunks.forEach([&](ChunkCoord at, const Chunk&) {
        forEachIn(layout.chunksTouching(old.squareOf(at).moved(offset)),
                  [&](ChunkCoord each) { occupied.push_back(each); });
    });
    sortUnique(occupied);

    Layer layer = source;
    layer.chunks = ChunkGrid(layout.chunks());
    layer.paint = PaintGrid(layout.chunks());
    const PixelRect kept = intersection(layout.bounds().moved(Pixel{} - offset), old.bounds());
    for (const ChunkCoord& at : occupied) {
        const PixelRect square = layout.squareOf(at).moved(Pixel{} - offset); // in the old level
        const PixelRect taken = intersection(square, kept);
        if (progress != nullptr && !progress->reach(static_cast<double>(&at - occupied.data()) /
                                                    static_cast<double>(occupied.size()))) {
            break;
        }
        if (taken.empty()) {
            continue;
        }
        ChunkBuilder builder(layout.chunkSize);
        builder.copyColumns(nullptr, taken.left - square.left);
        for (int x = taken.left; x < taken.right; ++x) {
            forEachRun(source.chunks, old, x, {taken.top, taken.bottom},
                       [&](Span run, std::optional<MaterialId> material) {
                           if (material) {
                               builder.add(run.begin - square.top, run.end - square.top, *material);
                           }
                       });
            builder.endColumn();
        }
        layer.chunks = layer.chunks.with(at, std::move(builder).finish());
        layer.paint = layer.paint.with(at, paintFrom(source, old, square, taken));
    }
    if (source.source) {
        auto moved = std::make_shared<LayerSource>(*source.source);
        moved->area = moved->area.moved(offset);
        layer.source = std::move(moved);
    }
    return layer;
}

/// Tiles are laid anew, so that those which the old edge cut short become whole.
ChunkGrid movedTiles(const ChunkGrid& chunks, const TileGrid& old, const TileGrid& grid, Pixel offset) {
    std::vector<TileRun> runs = readTiles(chunks, old);
    for (TileRun& run : runs) {
        run.at = run.at + grid.cellAt(toPoint(offset));
    }
    return withTiles(ChunkGrid(grid.layout.chunks()), grid, runs);
}

} // namespace

Result<Level> withLayout(const Level& level, const Layout& layout, Pixel offset, Progress* progress) {
    SCARP_TRY(checkLayout(layout));
    Level result = level;
    result.layout = layout;
    if (layout == level.layout && offset == Pixel()) {
        return result;
    }

    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const Layer& source = level.layers[i];
        const TileGrid grid = gridOf(result, source);
        beginPart(progress, i, level.layers.size());
        result.layers[i] = relaid(source, level.layout, layout, grid.aligned(offset), progress);
        if (source.hasTiles()) {
            result.layers[i].chunks =
                movedTiles(source.chunks, gridOf(level, source), grid, grid.aligned(offset));
        }
    }
    std::vector<Object> objects = level.objects.toVector();
    for (Object& object : objects) {
        const Figure moved = movedBy(object.shape, toPoint(offset));
        object.shape = checkExtent(moved) ? moved : object.shape;
    }
    result.objects = SharedList(objects);
    if (std::optional<int>& line = result.settings.waterLine) {
        line = std::clamp(*line + offset.y, 0, limits::levelSide);
    }
    return result;
}

Result<Level> withChunkSize(const Level& level, int chunkSize) {
    return withLayout(level, {level.layout.width, level.layout.height, chunkSize});
}

} // namespace scarp
