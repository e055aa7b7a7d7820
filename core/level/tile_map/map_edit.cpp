#include "core/level/tile_map/map_edit.h"

#include "core/base/text.h"
#include "core/level/tile_map/auto_tiler.h"
#include "core/level/tile_map/tile_ground.h"

#include <set>

namespace scarp {
namespace {

Mask cellsInLevel(const Mask& cells, TileRect bounds) {
    const TileRect area = intersection(boundsOfCells(cells), bounds);
    return maskOver(area.left, area.empty() ? area.left : area.right, [&](Mask& inside, int x) {
        cells.forEachSpan(x, 0, bounds.bottom, [&](int begin, int end) { inside.add({begin, end}); });
    });
}

Mask maskOfCells(const std::set<TileCoord>& cells) {
    auto next = cells.begin();
    return cells.empty() ? Mask() : maskOver(next->x, cells.rbegin()->x + 1, [&](Mask& mask, int x) {
        for (; next != cells.end() && next->x == x; ++next) {
            mask.add({next->y, next->y + 1});
        }
    });
}

/// Derives the ground wherever the layer's map differs from `before`.
void deriveChanges(const Level& level, Layer& layer, const TileMap& before) {
    const TileMap& map = *layer.map;
    const TileGrid grid = gridOf(level, layer);
    std::vector<PixelRect> areas;
    for (const TileRect cells : changedCells(before.cells, map.cells)) {
        areas.push_back(grid.areaOf(cells).grown(map.overhang));
    }
    map.holes.forEachChangeSince(before.holes, [&](ChunkCoord at, const Chunk* was, const Chunk* now) {
        // A chip makes all of its cell rough.
        areas.push_back(grid.areaOf(grid.touching(changedPixels(was, now).moved(level.layout.originOf(at)))));
    });
    deriveGround(level, layer, areas);
}

/// The layer, and then those that follow it.
std::vector<Layer*> withFollowers(Level& level, std::size_t layer) {
    std::vector<Layer*> layers = {&level.layers.at(layer)};
    for (Layer& other : level.layers) {
        if (other.map && other.follows == layers[0]->id) {
            layers.push_back(&other);
        }
    }
    return layers;
}

Mask grownCells(const Mask& cells, int by) {
    const PixelRect bounds = cells.bounds();
    return maskOver(bounds.left - by, bounds.right + by, [&](Mask& grown, int x) {
        std::vector<Span> rows;
        for (int column = std::max(x - by, bounds.left); column < std::min(x + by + 1, bounds.right);
             ++column) {
            rows.insert(rows.end(), cells.column(column).begin(), cells.column(column).end());
        }
        std::ranges::sort(rows, {}, &Span::begin);
        for (const Span span : rows) {
            grown.add({span.begin - by, span.end + by});
        }
    });
}

/// Which chips an edit of some cells takes away.
enum class Mending : std::uint8_t {
    None,
    Cells,
    WithTheirArt, ///< also in the empty cells round them, where their tiles and their followers' may lie
};

void mendChips(const Level& level, const Layer& edited, Layer& layer, const Mask& cells, Mending mending) {
    TileMap& map = *layer.map;
    const int reach = (map.overhang + layer.cell - 1) / layer.cell + (layer.autoTiles.empty() ? 0 : 1);
    const Mask mended =
        cellsWhere(edited.map->cells, grownCells(cells, mending == Mending::WithTheirArt ? reach : 0),
                   [&](TileCoord at, const MapCell& cell) {
                       return !cell.isAuthored() || cells.contains({at.x, at.y});
                   });
    map.holes = applyInk(map.holes, level.layout, gridOf(level, layer).pixelsOf(mended), Ink::erase());
}

void changeCells(Level& level, std::size_t layer, const Mask& cells, Mending mending,
                 const CellChange& change) {
    const std::vector<Layer*> layers = withFollowers(level, layer);
    const CellGrid authored = withCells(layers[0]->map->cells, cells, change);
    const std::vector<TileRect> changed = changedCells(layers[0]->map->cells, authored);
    for (Layer* each : layers) {
        TileMap& map = *each->map;
        const TileMap before = map;
        if (each == layers[0]) {
            map.cells = authored;
        }
        if (!each->autoTiles.empty() && !changed.empty()) {
            map.cells = withRulesRun(level, *each, changed);
        }
        map.cells.forEachChangeSince(before.cells, [&](ChunkCoord, const CellBlock*, const CellBlock* block) {
            map.overhang =
                std::max(map.overhang, block != nullptr ? overhangOf(level, *block, each->cell) : 0);
        });
        if (mending != Mending::None && map.holes != ChunkGrid()) {
            mendChips(level, *layers[0], *each, cells, mending);
        }
        deriveChanges(level, *each, before);
    }
}

/// Calls `visit(at, pixels)` for each block, slope and tile that may reach into `area`.
template <class Visit>
void forEachThingNear(const Level& level, const Layer& layer, PixelRect area, const Visit& visit) {
    const TileGrid grid = gridOf(level, layer);
    forEachCell(layer.map->cells, grid.touching(area.grown(layer.map->overhang)),
                [&](TileCoord at, const MapCell& cell) {
                    visit(at, grid.squareOf(at));
                    for (const PlacedTile& tile : cell.tiles) {
                        visit(at, areaInCell(*tilesetNamed(level, tile.tileset), tile, layer.cell)
                                      .moved(grid.squareOf(at).origin()));
                    }
                });
}

bool floodTogether(const MapCell& a, const MapCell& b) {
    if (a.byHand || b.byHand) {
        return a.byHand == b.byHand && a.tiles.back().tile == b.tiles.back().tile &&
               a.tiles.back().tileset == b.tiles.back().tileset;
    }
    return a.form.has_value() == b.form.has_value() && a.terrain == b.terrain && a.material == b.material;
}

} // namespace

TileMap emptyTileMap(const TileGrid& grid) {
    TileMap map = {CellGrid(blocksOf(grid.bounds())), ChunkGrid(grid.layout.chunks())};
    map.parts.fill(map.holes);
    return map;
}

Result<> checkMapSize(const TileGrid& grid) {
    if (grid.bounds().area() > limits::mapCells) {
        return fail(
            "the layer would have {} cells, and one with tilesets, rules or pixel damage can have at most {}",
            withCommas(grid.bounds().area()), withCommas(limits::mapCells));
    }
    return {};
}

Result<> makeTileMap(const Level& level, Layer& layer) {
    if (layer.map) {
        return {};
    }
    const TileGrid grid = gridOf(level, layer);
    SCARP_TRY(checkMapSize(grid));
    std::map<ChunkCoord, CellBlock> blocks;
    for (const TileRun& run : readTiles(layer.chunks, grid)) {
        forEachIn(blocksOf(run.cells()), [&](ChunkCoord place) {
            CellBlock& block = blocks.try_emplace(place, CellBlock{{MapCell()}}).first->second;
            block.palette.push_back({run.tile.form, run.tile.material});
            forEachIn(intersection(run.cells(), cellsOfBlock(place)), [&](TileCoord at) {
                block.places[CellBlock::indexOf(at)] = static_cast<std::uint16_t>(block.palette.size() - 1);
            });
        });
    }
    TileMap map = emptyTileMap(grid);
    for (auto& [place, block] : blocks) {
        map.cells = map.cells.with(place, sealBlock(std::move(block)));
    }
    map.parts[0] = layer.chunks;
    layer.map = std::move(map);
    layer.source = nullptr;
    return {};
}

bool needsTileMap(const Layer& layer) {
    return layer.damage == Damage::Pixels || !layer.follows.empty() || !layer.autoTiles.empty();
}

void refreshGround(const Level& level, Layer& layer) {
    TileMap& map = *layer.map;
    map.overhang = 0;
    map.cells.forEach([&](ChunkCoord, const CellBlock& block) {
        map.overhang = std::max(map.overhang, overhangOf(level, block, layer.cell));
    });
    deriveGround(level, layer, std::array{level.layout.bounds()});
}

void refreshTiles(const Level& level, Layer& layer) {
    if (layer.map) {
        layer.map->cells = withRulesRun(level, layer, std::array{gridOf(level, layer).bounds()});
        refreshGround(level, layer);
    }
}

void layCells(Level& level, std::size_t layer, const Mask& cells,
              const std::function<MapCell(TileCoord at, const MapCell& old)>& cellFor) {
    Layer& target = level.layers.at(layer);
    const TileGrid grid = gridOf(level, target);
    const Mask inside = cellsInLevel(cells, grid.bounds());
    changeCells(level, layer, inside, Mending::WithTheirArt, [&](TileCoord at, MapCell& cell) {
        if (MapCell wanted = cellFor(at, cell); wanted != cell.authored()) {
            cell = std::move(wanted);
        }
    });
    if (target.paint != PaintGrid()) {
        target.paint = applyPaint(target.paint, level.layout, grid.pixelsOf(inside), Color());
    }
}

void eraseCells(Level& level, std::size_t layer, const Mask& cells) {
    const TileMap& map = *level.layers.at(layer).map;
    const Mask used = cellsForMode(map, cells, FillMode::Over);
    // Where tiles overhang, the chips may be a neighbour's.
    const bool mends = std::ranges::all_of(withFollowers(level, layer),
                                           [](const Layer* each) { return each->map->overhang == 0; });
    changeCells(level, layer, used, mends ? Mending::Cells : Mending::None,
                [](TileCoord, MapCell& cell) { cell = {}; });
}

void setCellMaterials(Level& level, std::size_t layer, const Mask& cells, MaterialId material) {
    changeCells(level, layer, cellsForMode(*level.layers.at(layer).map, cells, FillMode::Over), Mending::None,
                [&](TileCoord, MapCell& cell) { cell.material = material; });
}

void layTerrain(Level& level, std::size_t layer, const Mask& cells, const std::string& terrain, Tile tile) {
    if (Layer& target = level.layers.at(layer); std::ranges::count(target.autoTiles, terrain) == 0) {
        // Behind the others, which may be there to decorate it.
        target.autoTiles.insert(target.autoTiles.begin(), terrain);
        refreshTiles(level, target);
    }
    layCells(level, layer, cells, [&](TileCoord, const MapCell&) {
        return MapCell{tile.form, tile.material, terrain};
    });
}

MapCell cellWithTile(const Level& level, const MapCell& old, const PlacedTile& tile, MaterialId material) {
    if (!old.terrain.empty() &&
        tilesetNamed(level, tile.tileset)->settingsOf(tile.tile).collision == TileCollision::Full) {
        return {TileForm::Block, old.material, old.terrain, true, {tile}};
    }
    return {std::nullopt, material, "", true, {tile}};
}

Mask cellsForMode(const TileMap& map, const Mask& cells, FillMode mode) {
    if (mode == FillMode::Add) {
        return cells;
    }
    return cellsWhere(map.cells, cells, [&](TileCoord, const MapCell& cell) {
        return cell.isAuthored() == (mode == FillMode::Over);
    });
}

void chipTiles(Level& level, std::size_t layer, const Mask& pixels) {
    const std::vector<Layer*> layers = withFollowers(level, layer);
    for (Layer* each : layers) {
        if (pixels.bounds().empty() || (each != layers[0] && !each->destructible)) {
            continue;
        }
        // No holes are made in thin air.
        const TileGrid grid = gridOf(level, *each);
        std::set<TileCoord> covered;
        forEachThingNear(level, *each, pixels.bounds(), [&](TileCoord, PixelRect area) {
            forEachIn(grid.touching(intersection(area, pixels.bounds())),
                      [&](TileCoord at) { covered.insert(at); });
        });
        const Mask air = without(pixels, grid.pixelsOf(maskOfCells(covered)));
        const TileMap before = *each->map;
        each->map->holes = applyInk(before.holes, level.layout, without(pixels, air), Ink::fill(0));
        deriveChanges(level, *each, before);
    }
}

Mask withLargeTiles(const Level& level, const Layer& layer, const Mask& cells) {
    if (layer.map->overhang == 0 || cells.bounds().empty()) {
        return cells;
    }
    const TileGrid grid = gridOf(level, layer);
    std::set<TileCoord> hit;
    forEachThingNear(level, layer, grid.areaOf(boundsOfCells(cells)), [&](TileCoord owner, PixelRect area) {
        const bool byHand = mapCellAt(layer.map->cells, owner).byHand;
        forEachIn(byHand ? grid.touching(area) : rectOf(owner), [&](TileCoord at) {
            const Pixel middle = grid.squareOf(at).origin() + Pixel{layer.cell / 2, layer.cell / 2};
            if (cells.contains({at.x, at.y}) && area.contains(middle)) {
                hit.insert(owner);
            }
        });
    });
    return maskOfCells(hit);
}

Mask floodCells(const TileMap& map, TileRect bounds, TileCoord seed, bool anything) {
    const MapCell& wanted = mapCellAt(map.cells, seed);
    std::vector<bool> reached(bounds.area());
    const auto isReached = [&](TileCoord at) {
        return reached[static_cast<std::size_t>(at.x) * bounds.bottom + at.y];
    };
    TileRect area;
    for (std::vector<TileCoord> pending = {seed}; !pending.empty();) {
        const TileCoord at = pending.back();
        pending.pop_back();
        if (!bounds.contains(at) || isReached(at)) {
            continue;
        }
        const MapCell& cell = mapCellAt(map.cells, at);
        if (anything ? cell.isAuthored() == wanted.isAuthored() : floodTogether(cell, wanted)) {
            isReached(at) = true;
            area = enclosing(area, rectOf(at));
            pending.insert(pending.end(),
                           {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}});
        }
    }
    return cellsWhere(map.cells, cellsIn(area),
                      [&](TileCoord at, const MapCell&) -> bool { return isReached(at); });
}

} // namespace scarp
