#include "core/colliders/boxes/tile_shapes.h"

#include "core/base/sort_unique.h"
#include "core/colliders/boxes/quadtree.h"

#include <map>

namespace scarp {
namespace {

/// Tiles along the side of a quadtree's root.
constexpr int treeSide = 32;

/// The pixels of `surface` in a cell, as boxes.
std::vector<Box> boxesOf(const Ground& ground, PixelRect area, Surface surface) {
    std::vector<Box> boxes;
    for (int x = area.left; x < area.right; ++x) {
        forEachRun(ground.chunks(), ground.layout(), x, {area.top, area.bottom},
                   [&](Span run, std::optional<Surface> found) {
                       if (found != surface) {
                           return;
                       }
                       if (!boxes.empty() && boxes.back().rect.right == x &&
                           boxes.back().rect.top == run.begin && boxes.back().rect.bottom == run.end) {
                           ++boxes.back().rect.right;
                       } else {
                           boxes.push_back({{x, run.begin, x + 1, run.end}, surface});
                       }
                   });
    }
    return boxes;
}

std::int64_t pixelsIn(const Mask& mask) {
    std::int64_t pixels = 0;
    for (int x = mask.bounds().left; x < mask.bounds().right; ++x) {
        for (const Span span : mask.column(x)) {
            pixels += span.end - span.begin;
        }
    }
    return pixels;
}

/// Whether a tile layer in front of `part` has any chunk in `area`.
bool mayBeHidden(const Ground& ground, std::size_t part, PixelRect area) {
    bool found = false;
    for (const Ground::Part& front : std::span(ground.parts()).subspan(part + 1)) {
        if (front.tilePixels > 0) {
            forEachIn(ground.layout().chunksTouching(area),
                      [&](ChunkCoord at) { found = found || front.chunks.at(at) != nullptr; });
        }
    }
    return found;
}

void addMerged(std::span<const TileRun> blocks, const TileGrid& grid, std::vector<Box>& boxes) {
    std::vector<int> latestFrom(grid.bounds().right, -1); // by column: the last box that began there
    for (const TileRun& run : blocks) {
        const PixelRect rect = grid.areaOf(run.cells());
        int& latest = latestFrom[run.at.x];
        if (latest >= 0 && boxes[latest].rect.bottom == rect.top && boxes[latest].rect.right == rect.right &&
            boxes[latest].surface == run.tile.material) {
            boxes[latest].rect.bottom = rect.bottom;
        } else {
            latest = static_cast<int>(boxes.size());
            boxes.push_back({rect, run.tile.material});
        }
    }
}

/// A square of tiles is a chunk on its side, with rows for columns.
void addQuadtrees(std::span<const TileRun> blocks, const TileGrid& grid, std::vector<Box>& boxes) {
    struct Square {
        ChunkBuilder builder{treeSide};
        int row = 0;
    };
    std::map<TileCoord, Square> squares;
    for (const auto& [at, count, tile] : blocks) {
        for (int left = at.x / treeSide * treeSide; left < at.x + count; left += treeSide) {
            Square& square = squares[{left, at.y / treeSide * treeSide}];
            for (; square.row < at.y % treeSide; ++square.row) {
                square.builder.endColumn();
            }
            square.builder.add(std::max(at.x - left, 0), std::min(at.x + count - left, treeSide),
                               tile.material);
        }
    }
    for (auto& [origin, square] : squares) {
        square.builder.endColumn();
        const ChunkPtr chunk = std::move(square.builder).finish();
        for (const auto& [rect, surface] : solidBoxes(buildQuadtree(*chunk, {}))) {
            boxes.push_back(
                {grid.areaOf(TileRect{rect.top, rect.left, rect.bottom, rect.right}.moved(origin)), surface});
        }
    }
}

} // namespace

TileRows::Row TileRows::readRow(const Ground& ground, std::size_t part, int row) {
    const TileGrid grid = {ground.layout(), ground.parts()[part].cell};
    Row result;
    for (TileRun run : readTileRow(ground.parts()[part].chunks, grid, row)) {
        run.tile.material = surfaceFrom(part, run.tile.material);
        if (run.tile.form == TileForm::Block && !mayBeHidden(ground, part, grid.areaOf(run.cells()))) {
            result.whole.push_back(run);
            continue;
        }
        forEachIn(run.cells(), [&](TileCoord at) {
            const TileRect cell = TileRun{at, 1, {}}.cells();
            const PixelRect area = grid.areaOf(cell);
            const bool cut = run.tile.form != TileForm::Block && area != grid.squareOf(at);
            if (cut || mayBeHidden(ground, part, area)) {
                const std::vector<Box> left = boxesOf(ground, area, run.tile.material);
                std::int64_t missing = pixelsIn(grid.pixelsOf(cellsIn(cell), run.tile.form));
                for (const Box& box : left) {
                    missing -= box.rect.area();
                }
                if (cut || missing > 0) {
                    result.partial.insert(result.partial.end(), left.begin(), left.end());
                    return;
                }
            }
            appendRun(result.whole, {at, 1, run.tile});
        });
    }
    return result;
}

bool TileRows::sync(const Ground& ground) {
    const std::vector<Ground::Part>& parts = ground.parts();
    const bool regridded = ground.layout() != layout_ ||
                           !std::equal(parts.begin(), parts.end(), parts_.begin(), parts_.end(),
                                       [](const auto& a, const auto& b) { return a.cell == b.cell; });
    if (regridded) {
        layout_ = ground.layout();
        parts_.assign(parts.size(), {});
        rows_.assign(parts.size(), {});
    }
    // From the front, since a layer's rows also depend on those that may hide it.
    std::vector<int> changed; // rows of chunks
    for (std::size_t part = parts.size(); part-- > 0;) {
        if (parts[part].cell == 0) {
            continue;
        }
        parts[part].chunks.forEachChangeSince(
            parts_[part].chunks, [&](ChunkCoord at, const Chunk*, const Chunk*) { changed.push_back(at.y); });
        sortUnique(changed);
        const TileGrid grid = {layout_, parts[part].cell};
        rows_[part].resize(grid.bounds().bottom);
        int row = 0;
        for (const int y : changed) {
            const TileRect passed = grid.touching(layout_.squareOf({0, y}));
            for (row = std::max(row, passed.top); row < passed.bottom; ++row) {
                rows_[part][row] = readRow(ground, part, row);
            }
        }
        parts_[part] = parts[part];
    }
    return regridded || !changed.empty();
}

void TileRows::addShapes(ColliderKind kind, TileShapes& shapes) const {
    for (std::size_t part = 0; part < rows_.size(); ++part) {
        if (rows_[part].empty()) {
            continue;
        }
        const TileGrid grid = {layout_, parts_[part].cell};
        std::vector<TileRun> blocks;
        for (const Row& row : rows_[part]) {
            shapes.boxes.insert(shapes.boxes.end(), row.partial.begin(), row.partial.end());
            for (const TileRun& run : row.whole) {
                if (run.tile.form == TileForm::Block && kind != ColliderKind::Cells) {
                    blocks.push_back(run);
                    continue;
                }
                forEachIn(run.cells(), [&](TileCoord at) {
                    if (run.tile.form == TileForm::Block) {
                        shapes.boxes.push_back({grid.areaOf(TileRun{at, 1, {}}.cells()), run.tile.material});
                    } else {
                        const auto [a, b, c] = triangleOf(run.tile.form, grid.squareOf(at));
                        shapes.slopes.push_back({{a, b, c}, 3, run.tile.material});
                    }
                });
            }
        }
        (kind == ColliderKind::Quadtree ? addQuadtrees : addMerged)(blocks, grid, shapes.boxes);
    }
}

std::int64_t TileRows::countUnmerged() const {
    std::int64_t count = 0;
    for (const std::vector<Row>& rows : rows_) {
        for (const Row& row : rows) {
            count += std::ssize(row.partial);
            for (const TileRun& run : row.whole) {
                count += run.count;
            }
        }
    }
    return count;
}

ChunkPtr withoutTiles(const Ground& ground, const Chunk& chunk) {
    ChunkBuilder builder(chunk.size(), chunk.rangeCount());
    for (int x = 0; x < chunk.size(); ++x) {
        for (const Range& range : chunk.column(x)) {
            if (ground.cellOf(range.material) == 0) {
                builder.add(range.begin, range.end, range.material);
            }
        }
        builder.endColumn();
    }
    return std::move(builder).finish();
}

} // namespace scarp
