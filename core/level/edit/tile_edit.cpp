#include "core/level/edit/tile_edit.h"

#include "core/level/definitions/auto_tile.h"
#include "core/level/edit/source_edits.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {
namespace {

Mask oneCell(TileCoord at) {
    return cellsIn({at.x, at.y, at.x + 1, at.y + 1});
}

/// Cells that touch by a side or a corner, from the lower end up.
std::vector<TileCoord> cellsAlong(TileCoord from, TileCoord to) {
    if (from.y < to.y) {
        std::swap(from, to);
    }
    const TileCoord span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    const auto part = [&](int whole, int step) {
        return static_cast<int>(std::lround(1.0 * whole * step / steps));
    };
    std::vector<TileCoord> cells = {from};
    for (int step = 1; step <= steps; ++step) {
        cells.push_back(from + TileCoord{part(span.x, step), part(span.y, step)});
    }
    return cells;
}

} // namespace

void layTiles(Level& level, std::size_t layer, const TileGrid& grid, const Mask& cells, Tile tile,
              FillMode mode) {
    Layer& target = level.layers.at(layer);
    if (target.map && mode != FillMode::Over) {
        const std::string terrain = terrainOfMaterial(level, tile.material);
        layCells(level, layer, cellsForMode(*target.map, cells, mode), [&](TileCoord, const MapCell&) {
            return MapCell{tile.form, tile.material, terrain};
        });
        return;
    }
    Mask changed = grid.pixelsOf(cells);
    if (target.map) {
        setCellMaterials(level, layer, cells, tile.material);
    } else if (mode == FillMode::Add) {
        target.chunks = withTiles(target.chunks, grid, cells, tile);
    } else if (const Mask ground = clipToGround(changed, target.chunks, level.layout, true);
               mode == FillMode::Over) {
        target.chunks = applyInk(target.chunks, level.layout, ground, Ink::fill(tile.material));
    } else {
        const Mask empty = without(cells, grid.cellsTouching(ground));
        target.chunks = withTiles(target.chunks, grid, empty, tile);
        changed = grid.pixelsOf(empty);
    }
    target.paint = applyPaint(target.paint, level.layout, changed, Color());
}

void layTileLine(Level& level, std::size_t layer, const TileGrid& grid, TileCoord from, TileCoord to,
                 MaterialId material, FillMode mode) {
    const std::vector<TileCoord> cells = cellsAlong(from, to);
    const bool rising = cells.back().x > cells.front().x;
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const TileForm floor = rising ? TileForm::Rising : TileForm::Falling;
    const TileForm ceiling = rising ? TileForm::RisingCeiling : TileForm::FallingCeiling;
    const TileForm slope = steep ? ceiling : floor;
    const TileForm backing = steep ? floor : ceiling;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        // The first cell goes by the step that leaves it, and the others by the step that reaches them.
        const TileCoord step =
            i > 0 ? cells[i] - cells[i - 1] : cells[std::min<std::size_t>(1, cells.size() - 1)] - cells[0];
        const bool diagonal = step.x != 0 && step.y != 0 && (i > 0 || !steep);
        layTiles(level, layer, grid, oneCell(cells[i]), {diagonal ? slope : TileForm::Block, material}, mode);
        // Slopes that only met at their tips would be separate shapes, so a second one joins them.
        if (diagonal && i > 0 && mode != FillMode::Over) {
            const TileCoord beside =
                steep ? TileCoord{cells[i - 1].x, cells[i].y} : TileCoord{cells[i].x, cells[i - 1].y};
            layTiles(level, layer, grid, oneCell(beside), {backing, material}, FillMode::Behind);
        }
    }
}

void slopeCorners(Level& level, std::size_t layer, const Mask& cells) {
    const TileGrid grid = gridOf(level, level.layers.at(layer));
    const ChunkGrid before = level.layers[layer].chunks;
    const CellGrid mapped = level.layers[layer].map ? level.layers[layer].map->cells : CellGrid();
    if (grid.cell == 1) {
        return;
    }
    forEachIn(cells.bounds(), [&](Pixel place) {
        const TileCoord at = {place.x, place.y};
        if (!cells.contains(place) || tileAt(before, grid, at) || mapCellAt(mapped, at).isAuthored()) {
            return;
        }
        const auto neighbor = [&](int x, int y) { return tileAt(before, grid, at + TileCoord{x, y}); };
        const std::optional<Tile> left = neighbor(-1, 0);
        const std::optional<Tile> right = neighbor(1, 0);
        const std::optional<Tile> above = neighbor(0, -1);
        const std::optional<Tile> below = neighbor(0, 1);
        if (left.has_value() == right.has_value() || above.has_value() == below.has_value()) {
            return;
        }
        if (!mapCellAt(mapped, at + TileCoord{left ? -1 : 1, 0}).tiles.empty()) {
            return; // a plain slope would not match a tileset's art
        }
        const Tile wall = left ? *left : *right;
        const Tile base = below ? *below : *above;
        if (wall.form == TileForm::Block && base.form == TileForm::Block) {
            const TileForm floor = right ? TileForm::Rising : TileForm::Falling;
            const TileForm ceiling = left ? TileForm::RisingCeiling : TileForm::FallingCeiling;
            layTiles(level, layer, grid, oneCell(at), {below ? floor : ceiling, wall.material});
        }
    });
}

void retile(Level& level, std::size_t layer) {
    Layer& target = level.layers.at(layer);
    const TileGrid grid = gridOf(level, target);
    const ChunkGrid edits = editsOf(target, level.layout);
    const ChunkGrid tiles = withTiles(ChunkGrid(level.layout.chunks()), grid, readTiles(target.chunks, grid));
    // Paint that was left where ground had been dug must not come back with the new tiles.
    const Mask all =
        rasterize(Rectangle{{}, 1.0 * level.layout.width, 1.0 * level.layout.height}, level.layout.bounds());
    if (target.paint != PaintGrid()) {
        target.paint = applyPaint(target.paint, level.layout,
                                  clipToGround(all, target.chunks, level.layout, false), Color());
    }
    target.chunks = tiles;
    setEdits(target, edits);
}

} // namespace scarp
