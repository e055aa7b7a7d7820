#include "core/level/edit/linked_layers.h"

#include "core/level/edit/craters.h"
#include "core/level/edit/tile_edit.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {
namespace {

void editLinked(Level& level, std::size_t layer, const Mask& mask, Ink ink) {
    for (const std::size_t target : withLinked(level, layer)) {
        editTerrain(level, target, mask, ink);
    }
}

void forgetLinkedCraters(Level& level, std::size_t layer, const Mask& mask) {
    for (const std::size_t target : withLinked(level, layer)) {
        forgetCraters(level, target, mask);
    }
}

void fillFromLeader(Level& level, std::size_t leader, const Mask& mask, const Fill& fill) {
    if (level.layers[leader].hasTiles()) {
        const TileGrid grid = gridOf(level, level.layers[leader]);
        const Mask cells = grid.cellsUnder(mask);
        for (const std::size_t target : withLinked(level, leader)) {
            if (level.layers[target].follows != level.layers[leader].id) {
                layTiles(level, target, grid, cells, {fill.form, fill.material}, fill.mode);
            }
        }
    } else if (fill.mode == FillMode::Add) {
        editLinked(level, leader, mask, Ink::fill(fill.material));
    } else {
        const Mask clipped =
            clipToGround(mask, level.layers[leader].chunks, level.layout, fill.mode == FillMode::Over);
        editLinked(level, leader, clipped, Ink::fill(fill.material));
    }
}

} // namespace

std::vector<std::size_t> withLinked(const Level& level, std::size_t layer) {
    if (const std::optional<std::size_t> linked = findLinked(level, level.layers.at(layer))) {
        return {layer, *linked};
    }
    return {layer};
}

std::optional<std::size_t> findSolidUnder(const Level& level, const Layer& art) {
    const std::optional<std::size_t> linked =
        art.follows.empty() ? findLinked(level, art) : findFollowed(level, art);
    if (art.solid || !linked || !level.layers[*linked].solid) {
        return std::nullopt;
    }
    return linked;
}

std::size_t leaderOf(const Level& level, std::size_t layer) {
    const Layer& art = level.layers.at(layer);
    const std::optional<std::size_t> solid = findSolidUnder(level, art);
    if (solid && level.layers[*solid].hasTiles() &&
        (!art.hasTiles() || (!art.follows.empty() && findLinked(level, art) == solid))) {
        return *solid;
    }
    return layer;
}

void fillLinked(Level& level, std::size_t layer, const Mask& mask, const Fill& fill) {
    if (fill.mode != FillMode::Over) {
        forgetLinkedCraters(level, layer, mask);
    }
    if (!fill.keepPaint) {
        fillFromLeader(level, leaderOf(level, layer), mask, fill);
        return;
    }
    const Level before = level;
    fillFromLeader(level, leaderOf(level, layer), mask, fill);
    for (const std::size_t target : withLinked(level, layer)) {
        level.layers[target].paint = before.layers[target].paint;
    }
}

void eraseLinked(Level& level, std::size_t layer, const Mask& mask) {
    forgetLinkedCraters(level, layer, mask);
    const Layer& leader = level.layers[leaderOf(level, layer)];
    if (leader.hasTiles()) {
        editLinked(level, layer, gridOf(level, leader).snapped(mask), Ink::erase());
    } else {
        editLinked(level, layer, mask, Ink::erase());
    }
}

void matchLinked(Level& level, std::size_t layer, const Mask& cells, MaterialId material) {
    const Layer& leader = level.layers.at(layer);
    const std::optional<std::size_t> linked = findLinked(level, leader);
    if (!linked || level.layers[*linked].follows == leader.id) {
        return;
    }
    if (const Layer& other = level.layers[*linked];
        other.solid && other.map && !other.visible && leader.follows.empty()) {
        const CellGrid laid = leader.map->cells;
        layCells(level, *linked, cells, [&](TileCoord at, const MapCell&) {
            const MapCell& cell = mapCellAt(laid, at);
            return cell.byHand ? MapCell{std::nullopt, material, "", true, {cell.tiles.back()}}
                               : MapCell{TileForm::Block, material};
        });
    } else if (leader.follows.empty()) {
        editTerrain(level, *linked, gridOf(level, leader).pixelsOf(cells),
                    level.layers[*linked].solid ? Ink::fill(material) : Ink::erase());
    }
}

} // namespace scarp
