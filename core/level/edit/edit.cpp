#include "core/level/edit/edit.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {

void editTerrain(Level& level, std::size_t layer, const Mask& mask, Ink ink) {
    Layer& target = level.layers.at(layer);
    if (target.map) {
        const Mask cells = gridOf(level, target).cellsUnder(mask);
        if (ink.material) {
            layCells(level, layer, cells, [&](TileCoord, const MapCell&) {
                return MapCell{TileForm::Block, *ink.material};
            });
        } else {
            eraseCells(level, layer, cells);
        }
        return;
    }
    const auto apply = [&](const Mask& pixels) {
        target.chunks = applyInk(target.chunks, level.layout, pixels, ink);
        if (ink.material) {
            target.paint = applyPaint(target.paint, level.layout, pixels, Color());
        }
    };
    if (target.hasTiles()) {
        apply(gridOf(level, target).snapped(mask));
    } else {
        apply(mask);
    }
}

void editTerrain(Level& level, std::size_t layer, const Shape& shape, Ink ink) {
    editTerrain(level, layer, rasterize(shape, level.layout.bounds()), ink);
}

Mask floodOn(const Level& level, std::size_t layer, Pixel seed, bool anyMaterial,
             std::optional<MaterialId> filling) {
    const Layer& target = level.layers.at(layer);
    const TileGrid grid = gridOf(level, target);
    if (target.map) {
        return grid.pixelsOf(floodCells(*target.map, grid.bounds(), grid.cellAt(toPoint(seed)), anyMaterial));
    }
    Mask flood = floodFrom(seed, target.chunks, level.layout, anyMaterial);
    if (!target.hasTiles()) {
        return flood;
    }
    Mask reached = grid.pixelsOf(grid.cellsTouching(flood));
    if (materialAt(target.chunks, level.layout, seed)) {
        return reached;
    }
    const Mask foreign = maskOver(reached.bounds().left, reached.bounds().right, [&](Mask& mask, int x) {
        for (const Span span : reached.column(x)) {
            forEachRun(target.chunks, level.layout, x, span,
                       [&](Span run, std::optional<MaterialId> material) {
                           if (material && material != filling) {
                               mask.add(run);
                           }
                       });
        }
    });
    return without(reached, grid.pixelsOf(grid.cellsTouching(foreign)));
}

} // namespace scarp
