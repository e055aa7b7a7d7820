#include "core/editor/merge/ground/tile_maps.h"

#include "core/editor/merge/ground/pixels.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {
namespace {

CellGrid authoredCellsOf(const Layer& layer) {
    return withEveryCell(layer.map->cells, [](MapCell& cell) { cell = cell.authored(); });
}

LayerPixels holesOf(const Layer& layer, const Layout& layout) {
    LayerPixels pixels = pixelsOf(nullptr, layout);
    pixels.chunks = layer.map->holes;
    return pixels;
}

/// The paint of some versions, on ground that is the same in them all.
std::vector<LayerPixels> paintsOf(std::initializer_list<const Layer*> layers, const Layout& layout) {
    std::vector<LayerPixels> paints;
    LayerPixels pixels = pixelsOf(nullptr, layout);
    for (const Layer* layer : layers) {
        layer->paint.forEach([&](ChunkCoord at, const Paint&) {
            pixels.chunks = pixels.chunks.with(at, fullChunk(layout.chunkSize, 0));
        });
    }
    for (const Layer* layer : layers) {
        pixels.paint = layer->paint;
        paints.push_back(pixels);
    }
    return paints;
}

CellGrid mergeCells(const Versions<CellGrid>& grids, const TileGrid& grid, const std::string& place,
                    MergeReport& report) {
    CellGrid merged = grids.ours;
    for (const TileRect area : changedCells(grids.base, grids.theirs)) {
        TileRect contested;
        merged = withCells(merged, cellsIn(area), [&](TileCoord at, MapCell& cell) {
            const Versions<MapCell> cells =
                grids.map([&](const CellGrid& each) { return mapCellAt(each, at); });
            const MapCell* changed = changedOne(cells);
            cell = changed != nullptr ? *changed : report.winning(cells);
            contested = enclosing(contested, changed != nullptr ? TileRect() : rectOf(at));
        });
        if (!contested.empty()) {
            report.overrule(place, "both sides changed " + describeCells(contested), grid.areaOf(contested));
        }
    }
    return merged;
}

std::vector<std::string> mergeAutoTileLists(const Versions<std::vector<std::string>>& lists) {
    if (const std::vector<std::string>* changed = changedOne(lists)) {
        return *changed;
    }
    const auto has = [](const std::vector<std::string>& list, const std::string& id) {
        return std::ranges::count(list, id) > 0;
    };
    std::vector<std::string> merged = lists.ours;
    std::erase_if(merged,
                  [&](const std::string& id) { return has(lists.base, id) && !has(lists.theirs, id); });
    std::ranges::copy_if(lists.theirs, std::back_inserter(merged),
                         [&](const std::string& id) { return !has(lists.base, id) && !has(lists.ours, id); });
    return merged;
}

} // namespace

bool isMapEdited(const Layer& base, const Layer& side, const Layout& layout) {
    const std::vector<LayerPixels> paints = paintsOf({&base, &side}, layout);
    return !changedCells(authoredCellsOf(base), authoredCellsOf(side)).empty() ||
           isEdited(holesOf(base, layout), holesOf(side, layout), layout) ||
           isEdited(paints[0], paints[1], layout);
}

bool hasCellsOutside(const Layer* base, const Layer& side, const Layout& layout, PixelRect area) {
    const TileGrid grid = {layout, side.cell};
    const CellGrid before =
        base != nullptr && base->map && base->cell == side.cell ? base->map->cells : CellGrid();
    bool found = false;
    forEachCell(side.map->cells, grid.bounds(), [&](TileCoord at, const MapCell& cell) {
        found = found || (cell.isAuthored() && intersection(grid.squareOf(at), area).empty() &&
                          cell.authored() != mapCellAt(before, at).authored());
    });
    return found;
}

Result<> mergeTileMaps(const Versions<const Layer*>& layers, const Layout& layout, const std::string& place,
                       MergeReport& report, Layer& merged) {
    Level level;
    level.layout = layout;
    Layer blank = newLayer(layout, "", "");
    blank.kind = LayerKind::Tiles;
    blank.cell = merged.cell;
    Versions<Layer> mapped = layers.map([&](const Layer* layer) {
        return layer != nullptr && layer->hasTiles() && layer->cell == merged.cell ? *layer : blank;
    });
    for (Layer* layer : {&mapped.base, &mapped.ours, &mapped.theirs}) {
        SCARP_TRY(makeTileMap(level, *layer));
    }
    const TileGrid pixels = {layout, 1};
    const std::vector<LayerPixels> paints = paintsOf({&mapped.base, &mapped.ours, &mapped.theirs}, layout);
    merged.source = nullptr;
    merged.autoTiles = mergeAutoTileLists(mapped.map(std::mem_fn(&Layer::autoTiles)));
    merged.map = emptyTileMap(gridOf(level, merged));
    merged.map->cells = mergeCells(mapped.map(authoredCellsOf), gridOf(level, merged), place, report);
    merged.map->holes = mergePixels(mapped.map([&](const Layer& layer) { return holesOf(layer, layout); }),
                                    pixels, place, report)
                            .chunks;
    merged.paint = mergePixels({paints[0], paints[1], paints[2]}, pixels, place, report).paint;
    return {};
}

} // namespace scarp
