#include "core/sim/blast.h"

#include "core/level/edit/edit.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/edit/tint.h"
#include "core/level/tile_map/map_edit.h"
#include "core/shading/trim.h"

namespace scarp {
namespace {

/// What a blast takes from a layer, air included.
Mask craterIn(const Level& level, const Layer& layer, Circle circle) {
    const bool takesCells = layer.hasTiles() && layer.damage == Damage::Cells;
    const TileGrid grid = {level.layout, takesCells ? layer.cell : 1};
    const auto reach = [&](double hardness) {
        return grid.snapped(
            rasterize(Circle{circle.center, circle.radius / hardness}, level.layout.bounds()));
    };
    const Mask widest = reach(1);
    std::vector<std::optional<Mask>> reaches(level.materials->size()); // made when a material is first met
    const Mask kept = maskOver(widest.bounds().left, widest.bounds().right, [&](Mask& mask, int x) {
        const auto spare = [&](Span run, std::optional<MaterialId> id) {
            const Material* material = id ? &(*level.materials)[*id] : nullptr;
            if (material == nullptr || (material->hardness == 1 && !material->indestructible)) {
                return;
            }
            std::optional<Mask>& taken = reaches[*id];
            if (!taken) {
                taken = material->indestructible ? Mask() : reach(material->hardness);
            }
            mask.addWithout(run, *taken, x);
        };
        for (const Span span : widest.column(x)) {
            forEachRun(layer.chunks, level.layout, x, span, spare);
        }
    });
    return without(widest, takesCells ? grid.pixelsOf(grid.cellsTouching(kept)) : kept);
}

} // namespace

void damageLayer(Level& level, std::size_t layer, const Mask& pixels) {
    const Layer& target = level.layers.at(layer);
    if (!target.map) {
        editTerrain(level, layer, pixels, Ink::erase());
    } else if (target.damage == Damage::Pixels) {
        chipTiles(level, layer, pixels);
    } else {
        eraseCells(level, layer, withLargeTiles(level, target, gridOf(level, target).cellsUnder(pixels)));
    }
}

void blast(Level& level, Circle circle) {
    const Level before = level;
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const Layer& layer = before.layers[i];
        const Layer& ground =
            before.layers[findFollowed(before, layer).value_or(findSolidUnder(before, layer).value_or(i))];
        const bool inReach = layer.solid || layer.parallax == Point{1, 1};
        if (inReach && layer.destructible && ground.destructible) {
            const Mask crater = craterIn(before, ground, circle);
            damageLayer(level, i, crater);
            keepTrimOffHole(level, i, layer.chunks, crater);
        }
    }
}

void scorchGround(Level& level, const Level& before, Circle crater, double width) {
    const double radius = crater.radius + width;
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        if (level.layers[i].chunks != before.layers[i].chunks) {
            tintTerrain(level, i, Circle{crater.center, radius}, level.layout.bounds(),
                        {rgb(0x1a100a), TintMode::Blend, 0.5, width / radius});
        }
    }
}

} // namespace scarp
