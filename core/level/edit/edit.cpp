#include "core/level/edit/edit.h"

namespace scarp {

void editTerrain(Level& level, std::size_t layer, const Mask& mask, Ink ink) {
    Layer& target = level.layers.at(layer);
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
    Mask flood = floodFrom(seed, target.chunks, level.layout, anyMaterial);
    if (!target.hasTiles()) {
        return flood;
    }
    const TileGrid grid = gridOf(level, target);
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
