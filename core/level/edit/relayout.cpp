#include "core/level/edit/relayout.h"

#include "core/base/sort_unique.h"
#include "core/level/definitions/object_type.h"
#include "core/level/edit/source_edits.h"
#include "core/level/objects/object_set.h"
#include "core/level/tile_map/map_cutout.h"
#include "core/level/tile_map/map_edit.h"
#include "core/terrain/columns.h"

namespace scarp {
namespace {

/// The paint of a new chunk whose square is `square` of the old layer, from the part of that which is
/// `taken`.
PaintGrid::Ptr partOfChunk(const PaintGrid& source, const Layout& old, PixelRect square, PixelRect taken) {
    std::shared_ptr<Paint> paint;
    forEachIn(old.chunksTouching(taken), [&](ChunkCoord at) {
        if (const Paint* oldPaint = source.at(at)) {
            if (!paint) {
                paint = std::make_shared<Paint>(square.width());
            }
            forEachIn(intersection(taken, old.squareOf(at)), [&](Pixel pixel) {
                paint->at(pixel - square.origin()) = oldPaint->at(pixel - old.originOf(at));
            });
        }
    });
    return paint && !paint->isBlank() ? paint : nullptr;
}

/// The same for its ground.
ChunkPtr partOfChunk(const ChunkGrid& source, const Layout& old, PixelRect square, PixelRect taken) {
    ChunkBuilder builder(square.width());
    builder.copyColumns(nullptr, taken.left - square.left);
    for (int x = taken.left; x < taken.right; ++x) {
        forEachRun(source, old, x, {taken.top, taken.bottom},
                   [&](Span run, std::optional<MaterialId> material) {
                       if (material) {
                           builder.add(run.begin - square.top, run.end - square.top, *material);
                       }
                   });
        builder.endColumn();
    }
    return std::move(builder).finish();
}

template <class T>
SharedGrid<T> relaid(const SharedGrid<T>& source, const Layout& old, const Layout& layout, Pixel offset,
                     Progress* progress) {
    std::vector<ChunkCoord> occupied;
    source.forEach([&](ChunkCoord at, const T&) {
        forEachIn(layout.chunksTouching(old.squareOf(at).moved(offset)),
                  [&](ChunkCoord each) { occupied.push_back(each); });
    });
    sortUnique(occupied);

    SharedGrid<T> grid(layout.chunks());
    const PixelRect kept = intersection(layout.bounds().moved(Pixel{} - offset), old.bounds());
    for (const ChunkCoord& at : occupied) {
        if (progress != nullptr && !progress->report(static_cast<double>(&at - occupied.data()) /
                                                     static_cast<double>(occupied.size()))) {
            break;
        }
        const PixelRect square = layout.squareOf(at).moved(Pixel{} - offset); // in the old level
        if (const PixelRect taken = intersection(square, kept); !taken.empty()) {
            grid = grid.with(at, partOfChunk(source, old, square, taken));
        }
    }
    return grid;
}

/// Tiles are laid anew, so that those which the old edge cut short become whole.
ChunkGrid movedTiles(const ChunkGrid& chunks, const TileGrid& old, const TileGrid& grid, Pixel offset) {
    std::vector<TileRun> runs = readTiles(chunks, old);
    for (TileRun& run : runs) {
        run.at = run.at + grid.cellAt(toPoint(offset));
    }
    return withTiles(ChunkGrid(grid.layout.chunks()), grid, runs);
}

/// With the points among all properties. What would end up too far away stays where it is.
void moveAllObjects(Level& level, Point by) {
    if (by == Point()) {
        return;
    }
    ObjectSet all = {level.objects.toVector(), level.paths.toVector(), level.joints.toVector()};
    moveWithPoints(all, by);
    for (std::size_t i = 0; i < all.objects.size(); ++i) {
        all.objects[i] =
            checkExtent(all.objects[i].shape) ? resolved(level, std::move(all.objects[i])) : level.objects[i];
    }
    for (std::size_t i = 0; i < all.paths.size(); ++i) {
        if (!checkPathPoints(all.paths[i].points)) {
            all.paths[i] = level.paths[i];
        }
    }
    level.objects = SharedList(all.objects);
    level.paths = SharedList(all.paths);
    level.joints = SharedList(all.joints);
    movePoints(level.settings.properties, by);
    for (Layer& layer : level.layers) {
        movePoints(layer.properties, by);
    }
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
        const Pixel shift = grid.aligned(offset);
        Layer& layer = result.layers[i];
        beginPart(progress, 2 * i, 2 * level.layers.size());
        if (source.map) {
            SCARP_TRY(within(fmt::format("the layer \"{}\"", layer.id), checkMapSize(grid)));
            layer.map = emptyTileMap(grid);
            layer.map->cells = movedCells(source.map->cells, grid.bounds(), grid.cellAt(toPoint(shift)));
            layer.map->holes = relaid(source.map->holes, level.layout, layout, shift, nullptr);
            layer.chunks = ChunkGrid(layout.chunks());
        } else if (source.hasTiles()) {
            layer.chunks = movedTiles(source.chunks, gridOf(level, source), grid, shift);
        } else {
            layer.chunks = relaid(source.chunks, level.layout, layout, shift, progress);
        }
        beginPart(progress, 2 * i + 1, 2 * level.layers.size());
        layer.paint = relaid(source.paint, level.layout, layout, shift, progress);
        layer.craters = relaid(source.craters, level.layout, layout, shift, nullptr);
        if (source.source) {
            auto moved = std::make_shared<LayerSource>(*source.source);
            moved->area = moved->area.moved(shift);
            layer.source = std::move(moved);
            setEdits(layer, relaid(editsOf(source, level.layout), level.layout, layout, shift, nullptr));
        }
    }
    result.origin = {std::clamp(level.origin.x + offset.x, -Level::farthestOrigin, Level::farthestOrigin),
                     std::clamp(level.origin.y + offset.y, -Level::farthestOrigin, Level::farthestOrigin)};
    for (Layer& layer : result.layers) {
        refreshTiles(result, layer); // the edges have moved
    }
    moveAllObjects(result, toPoint(offset));
    if (std::optional<int>& line = result.settings.waterLine) {
        line = std::clamp(*line + offset.y, 0, limits::levelSide);
    }
    return result;
}

Result<Level> withChunkSize(const Level& level, int chunkSize) {
    return withLayout(level, {level.layout.width, level.layout.height, chunkSize});
}

} // namespace scarp
