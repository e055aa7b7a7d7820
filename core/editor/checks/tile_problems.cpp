#include "core/base/text.h"
#include "core/editor/checks/problem_kinds.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/tile_map/auto_tiler.h"

namespace scarp {
namespace {

Point middleOfCell(const TileGrid& grid, TileCoord at) {
    return toPoint(grid.squareOf(at).origin()) + Point{0.5, 0.5} * grid.cell;
}

/// As after git has merged two neighbouring blocks line by line.
void findStaleTiles(const Level& level, const Layer& layer, std::vector<Problem>& problems) {
    const TileGrid grid = gridOf(level, layer);
    const CellGrid fresh = withRulesRun(level, layer, std::array{grid.bounds()});
    std::optional<TileCoord> stale;
    for (const TileRect cells : changedCells(layer.map->cells, fresh)) {
        forEachIn(cells, [&](TileCoord at) {
            // An import keeps the variants that its author had.
            if (!stale && !areVariants(level, layer, mapCellAt(layer.map->cells, at), mapCellAt(fresh, at))) {
                stale = at;
            }
        });
    }
    if (stale) {
        problems.push_back(
            {Problem::Severity::Warning, "stale-tiles", middleOfCell(grid, *stale),
             fmt::format("the layer {} has other tiles here than its rules give", formatLine(layer.name)), "",
             Problem::Fix{"Run the rules", {"tiles.retile", {{"layer", layer.id}}}}});
    }
}

void findUntiledTerrain(const Level& level, const Layer& layer, std::vector<Problem>& problems) {
    const TileGrid grid = gridOf(level, layer);
    std::map<std::string, std::pair<TileCoord, int>> bare; // by terrain: the first such cell, and how many
    forEachCell(layer.map->cells, grid.bounds(), [&](TileCoord at, const MapCell& cell) {
        if (cell.showsMaterial() && cell.takesRules()) {
            ++bare.try_emplace(cell.terrain, at, 0).first->second.second;
        }
    });
    for (const auto& [id, cells] : bare) {
        const AutoTile& terrain = *autoTileNamed(level, id);
        if (!terrain.rules.empty() && std::ranges::count(layer.autoTiles, id) > 0) {
            problems.push_back(
                {Problem::Severity::Warning, "untiled-terrain", middleOfCell(grid, cells.first),
                 fmt::format("no rule fits {} of {} on the layer {}, so the bare material shows",
                             counted(cells.second, "cell"), formatLine(terrain.name),
                             formatLine(layer.name))});
        }
    }
}

} // namespace

void findTileProblems(const Level& level, std::vector<Problem>& problems) {
    for (const Layer& layer : level.layers) {
        if (!layer.autoTiles.empty()) {
            findStaleTiles(level, layer, problems);
        }
        if (layer.map && layer.visible) {
            findUntiledTerrain(level, layer, problems);
        }
    }
    const std::vector<GroundPart> parts = groundPartsOf(level);
    for (const GroundPart& part : parts) {
        const Layer& layer = level.layers[part.layer];
        if (layer.map && part.cell == 0 && &part == &parts[part.solidLayer]) {
            problems.push_back({Problem::Severity::Error, "bad-geometry",
                                toPoint({level.layout.width, level.layout.height}) / 2,
                                fmt::format("the level has over {} kinds of solid ground, so the tiles of {} "
                                            "collide as plain pixels; use fewer solid layers",
                                            GroundPart::most, formatLine(layer.name))});
        }
    }
}

} // namespace scarp
