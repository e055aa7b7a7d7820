#include "core/terrain/tiles.h"

#include "core/terrain/columns.h"
#include "core/terrain/ink.h"

namespace scarp {
namespace {

/// The rows that a form fills in column `x` of its cell.
Span rowsOf(TileForm form, int x, int cell) {
    switch (form) {
    case TileForm::Rising: return {cell - 1 - x, cell};
    case TileForm::Falling: return {x, cell};
    case TileForm::RisingCeiling: return {0, cell - x};
    case TileForm::FallingCeiling: return {0, x + 1};
    default: return {0, cell};
    }
}

/// The first cell whose middle pixel is at or past `pixel`. A last cell that is cut short before its middle
/// has the level's last pixel for one.
int firstMiddleFrom(int pixel, int cell, int side) {
    return pixel >= side ? (side + cell - 1) / cell : (pixel - cell / 2 + cell - 1) / cell;
}

} // namespace

void appendRun(std::vector<TileRun>& runs, const TileRun& run) {
    if (!runs.empty() && runs.back().tile == run.tile &&
        runs.back().at + TileCoord{runs.back().count, 0} == run.at) {
        runs.back().count += run.count;
    } else {
        runs.push_back(run);
    }
}

TileRect TileGrid::touching(PixelRect area) const {
    area = intersection(area, layout.bounds());
    return area.empty() ? TileRect()
                        : TileRect{area.left / cell, area.top / cell, (area.right - 1) / cell + 1,
                                   (area.bottom - 1) / cell + 1};
}

Mask TileGrid::cellsUnder(const Mask& pixels) const {
    const PixelRect area = pixels.bounds();
    return maskOver(firstMiddleFrom(area.left, cell, layout.width),
                    firstMiddleFrom(area.right, cell, layout.width), [&](Mask& cells, int column) {
                        for (const Span span :
                             pixels.column(std::min(column * cell + cell / 2, layout.width - 1))) {
                            cells.add({firstMiddleFrom(span.begin, cell, layout.height),
                                       firstMiddleFrom(span.end, cell, layout.height)});
                        }
                    });
}

Mask TileGrid::cellsTouching(const Mask& pixels) const {
    const PixelRect area = pixels.bounds();
    std::vector<Span> rows;
    return maskOver(touching(area).left, touching(area).right, [&](Mask& cells, int column) {
        rows.clear();
        for (int x = std::max(column * cell, area.left); x < std::min((column + 1) * cell, area.right); ++x) {
            for (const Span span : pixels.column(x)) {
                rows.push_back({span.begin / cell, (span.end - 1) / cell + 1});
            }
        }
        std::sort(rows.begin(), rows.end(), [](Span a, Span b) { return a.begin < b.begin; });
        for (const Span span : rows) {
            cells.add(span);
        }
    });
}

Mask TileGrid::pixelsOf(const Mask& cells, TileForm form) const {
    const PixelRect used = cells.bounds();
    const TileRect inside = intersection(TileRect{used.left, used.top, used.right, used.bottom}, bounds());
    const PixelRect area = inside.empty() ? PixelRect() : areaOf(inside);
    return maskOver(area.left, area.right, [&](Mask& pixels, int x) {
        const auto [top, bottom] = rowsOf(form, x % cell, cell);
        for (const Span span : cells.column(x / cell)) {
            const int end = std::min(span.end, inside.bottom);
            for (int row = std::max(span.begin, 0); row < end; ++row) {
                const int first = row;
                if (bottom - top == cell) {
                    row = end - 1; // tiles of full height join into one span
                }
                pixels.add({first * cell + top, std::min(row * cell + bottom, layout.height)});
            }
        }
    });
}

Mask cellsIn(TileRect rect) {
    return maskOver(rect.left, rect.right, [&](Mask& cells, int) { cells.add({rect.top, rect.bottom}); });
}

std::array<Pixel, 3> triangleOf(TileForm slope, PixelRect square) {
    const auto [left, top, right, bottom] = square;
    switch (slope) {
    case TileForm::Rising: return {{{left, bottom}, {right, top}, {right, bottom}}};
    case TileForm::Falling: return {{{left, top}, {right, bottom}, {left, bottom}}};
    case TileForm::RisingCeiling: return {{{left, top}, {right, top}, {left, bottom}}};
    default: return {{{left, top}, {right, top}, {right, bottom}}};
    }
}

std::optional<Tile> tileAt(const ChunkGrid& chunks, const TileGrid& grid, TileCoord at) {
    if (!grid.bounds().contains(at)) {
        return std::nullopt;
    }
    const PixelRect area = intersection(grid.squareOf(at), grid.layout.bounds());
    const auto read = [&](Pixel local) { return materialAt(chunks, grid.layout, area.origin() + local); };
    const Pixel last = {area.width() - 1, area.height() - 1};
    const std::array<Pixel, 4> corners = {{{0, 0}, {last.x, 0}, {0, last.y}, last}};
    std::array<std::optional<MaterialId>, 4> found;
    std::transform(corners.begin(), corners.end(), found.begin(), read);

    const std::optional<MaterialId> material = *std::max_element(found.begin(), found.end());
    const auto cornersMatch = [&](TileForm form) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Span rows = rowsOf(form, corners[i].x, grid.cell);
            const bool solid = corners[i].y >= rows.begin && corners[i].y < rows.end;
            if (found[i].has_value() != solid) {
                return false;
            }
        }
        return true;
    };
    if (material) {
        for (std::size_t index = 0; index < tileSymbols.size(); ++index) {
            if (const auto form = static_cast<TileForm>(index); cornersMatch(form)) {
                return Tile{form, *material};
            }
        }
    }
    const std::optional<MaterialId> middle = read({area.width() / 2, area.height() / 2});
    return middle ? std::optional(Tile{TileForm::Block, *middle}) : std::nullopt;
}

std::vector<TileRun> readTileRow(const ChunkGrid& chunks, const TileGrid& grid, int row) {
    const Layout& layout = grid.layout;
    const ChunkRect passed = layout.chunksTouching(grid.areaOf({0, row, grid.bounds().right, row + 1}));
    std::vector<TileRun> runs;
    int column = 0;
    for (int x = passed.left; x < passed.right; ++x) {
        const Chunk* first = chunks.at({x, passed.top});
        bool alike = true;
        for (int y = passed.top + 1; y < passed.bottom; ++y) {
            alike = alike && chunks.at({x, y}) == first;
        }
        if (first == nullptr && alike) {
            continue;
        }
        const PixelRect square = layout.squareOf({x, passed.top});
        const bool uniform = alike && first->onlyMaterial();
        for (column = std::max(column, square.left / grid.cell); column < grid.touching(square).right;) {
            const bool inside = column * grid.cell >= square.left;
            const int count = uniform && inside ? std::max(square.right / grid.cell - column, 1) : 1;
            if (const std::optional<Tile> tile = tileAt(chunks, grid, {column, row})) {
                appendRun(runs, {{column, row}, count, *tile});
            }
            column += count;
        }
    }
    return runs;
}

std::vector<TileRun> readTiles(const ChunkGrid& chunks, const TileGrid& grid) {
    PixelRect used;
    chunks.forEach([&](ChunkCoord at, const Chunk&) { used = enclosing(used, grid.layout.squareOf(at)); });
    std::vector<TileRun> runs;
    for (int row = grid.touching(used).top; row < grid.touching(used).bottom; ++row) {
        const std::vector<TileRun> more = readTileRow(chunks, grid, row);
        runs.insert(runs.end(), more.begin(), more.end());
    }
    return runs;
}

ChunkGrid withTiles(const ChunkGrid& chunks, const TileGrid& grid, const Mask& cells, Tile tile) {
    const Mask solid = grid.pixelsOf(cells, tile.form);
    const ChunkGrid filled = applyInk(chunks, grid.layout, solid, Ink::fill(tile.material));
    return tile.form == TileForm::Block
               ? filled
               : applyInk(filled, grid.layout, without(grid.pixelsOf(cells), solid), Ink::erase());
}

ChunkGrid withTiles(ChunkGrid chunks, const TileGrid& grid, std::span<const TileRun> runs) {
    for (const TileRun& run : runs) {
        chunks = withTiles(chunks, grid, cellsIn(run.cells()), run.tile);
    }
    return chunks;
}

} // namespace scarp
