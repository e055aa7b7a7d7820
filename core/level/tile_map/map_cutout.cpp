#include "core/level/tile_map/map_cutout.h"

#include "core/level/ids.h"
#include "core/level/tile_map/map_definitions.h"
#include "core/level/tile_map/map_edit.h"
#include <utility>

namespace scarp {
namespace {

TileRect usedBlocksOf(const CellGrid& cells) {
    TileRect used;
    cells.forEach([&](ChunkCoord place, const CellBlock&) { used = enclosing(used, cellsOfBlock(place)); });
    return used;
}

TileForm turnedForm(TileForm form, Turn turn) {
    using enum TileForm;
    // By Turn, and then by form.
    constexpr std::array<std::array<TileForm, 5>, 3> table = {
        {{Block, Falling, Rising, FallingCeiling, RisingCeiling},
         {Block, FallingCeiling, RisingCeiling, Falling, Rising},
         {Block, Falling, RisingCeiling, FallingCeiling, Rising}}};
    return table[static_cast<std::size_t>(turn)][static_cast<std::size_t>(form)];
}

bool lookAlike(const Tileset& a, const Tileset& b) {
    return a.tile == b.tile && a.margin == b.margin && a.spacing == b.spacing && a.count() == b.count() &&
           (*a.picture == *b.picture ||
            (!a.sheet->source.path.empty() && a.sheet->source.path == b.sheet->source.path));
}

bool lookAlike(const AutoTile& a, const AutoTile& b) {
    // A namesake may have been tuned since it was copied.
    return a.tileset == b.tileset && a.terrain == b.terrain &&
           (a.rules == b.rules || (a.id == b.id && !isCountedId(a.id)));
}

/// Gives the ids of `brought` that mean something else among `own` new ones.
template <class T>
FollowId strangersRenamer(std::span<const T> brought, std::span<const T> own) {
    std::set<std::string> taken;
    for (const std::span<const T> list : {brought, own}) {
        for (const T& item : list) {
            taken.insert(item.id);
        }
    }
    std::map<std::string, std::string> renames;
    for (const T& item : brought) {
        const auto namesake = std::ranges::find(own, item.id, &T::id);
        if (namesake == own.end() || lookAlike(item, *namesake)) {
            continue;
        }
        const auto twin = std::ranges::find_if(own, [&](const T& other) {
            return lookAlike(item, other) && std::ranges::count(brought, other.id, &T::id) == 0;
        });
        int number = 2;
        renames[item.id] =
            twin != own.end()
                ? twin->id
                : takeIdLike(item.id, number, [&](const std::string& id) { return taken.contains(id); });
        taken.insert(renames[item.id]);
    }
    return [renames](std::string& id) {
        if (const auto found = renames.find(id); found != renames.end()) {
            id = found->second;
        }
    };
}

template <class T>
std::vector<T> onlyThoseNamed(std::span<const T> items, const std::set<std::string>& ids) {
    std::vector<T> kept;
    std::ranges::copy_if(items, std::back_inserter(kept),
                         [&](const T& item) { return ids.contains(item.id); });
    return kept;
}

template <class T>
Result<std::vector<T>> withMissing(std::span<const T> own, std::span<const T> brought, std::size_t most,
                                   std::string_view plural) {
    std::vector<T> all(own.begin(), own.end());
    std::ranges::copy_if(brought, std::back_inserter(all),
                         [&](const T& item) { return std::ranges::count(own, item.id, &T::id) == 0; });
    if (all.size() > most) {
        return fail("a level can have at most {} {}", most, plural);
    }
    return all;
}

} // namespace

CellGrid movedCells(const CellGrid& cells, TileRect bounds, TileCoord by) {
    const TileRect area = intersection(usedBlocksOf(cells).moved(by), bounds);
    return withCells(CellGrid(blocksOf(bounds)), area.empty() ? Mask() : cellsIn(area),
                     [&](TileCoord at, MapCell& cell) { cell = mapCellAt(cells, at - by); });
}

CellGrid regriddedCells(const CellGrid& cells, const TileGrid& old, const TileGrid& grid) {
    return withCells(
        CellGrid(blocksOf(grid.bounds())), cellsIn(grid.touching(old.areaOf(usedBlocksOf(cells)))),
        [&](TileCoord at, MapCell& cell) {
            const PixelRect area = grid.areaOf(rectOf(at));
            cell = mapCellAt(cells, old.cellAt(toPoint({area.left + area.right, area.top + area.bottom}) / 2))
                       .authored();
        });
}

Flips turned(Flips flips, Turn turn) {
    switch (turn) {
    case Turn::FlipAcross: return {!flips.x, flips.y, flips.diagonal};
    case Turn::FlipDown: return {flips.x, !flips.y, flips.diagonal};
    default: return {!flips.y, flips.x, !flips.diagonal};
    }
}

CellGrid turnedCells(const CellGrid& cells, TileRect bounds, Turn turn) {
    const Flips whole = turned(Flips(), turn);
    const Pixel size = whole.sizeOf({bounds.right, bounds.bottom});
    const TileRect area = {0, 0, size.x, size.y};
    return withCells(CellGrid(blocksOf(area)), cellsIn(area), [&](TileCoord at, MapCell& cell) {
        const Pixel from = whole.sourceOf({at.x, at.y}, size);
        cell = mapCellAt(cells, {from.x, from.y}).authored();
        if (cell.form) {
            cell.form = turnedForm(*cell.form, turn);
        }
        for (PlacedTile& tile : cell.tiles) {
            tile.flips = turned(tile.flips, turn);
        }
    });
}

void keepOwnDefinitions(Level& cutout) {
    for (Layer& layer : cutout.layers) {
        if (!std::exchange(layer.follows, "").empty()) {
            layer.autoTiles.clear();
        }
        std::set<std::string> painted;
        forEachKindOfCell(layer.map ? layer.map->cells : CellGrid(),
                          [&](const MapCell& cell) { painted.insert(cell.terrain); });
        std::erase_if(layer.autoTiles, [&](const std::string& id) {
            const AutoTile& autoTile = *autoTileNamed(cutout, id);
            return !painted.contains(autoTile.isTerrain() ? id : autoTile.terrain);
        });
        refreshTiles(cutout, layer);
    }
    setAutoTiles(cutout, onlyThoseNamed(autoTilesOf(cutout), autoTilesInUse(cutout)));
    setTilesets(cutout, onlyThoseNamed(tilesetsOf(cutout), tilesetsInUse(cutout)));
}

void renameStrangers(Level& cutout, const Level& level) {
    renameTilesets(cutout, strangersRenamer(tilesetsOf(cutout), tilesetsOf(level)));
    renameAutoTiles(cutout, strangersRenamer(autoTilesOf(cutout), autoTilesOf(level)));
}

Result<> bringDefinitions(Level& level, const Level& cutout) {
    if (!cutout.tilesets && !cutout.autoTiles) {
        return {};
    }
    Result<std::vector<Tileset>> tilesets =
        withMissing(tilesetsOf(level), tilesetsOf(cutout), limits::tilesets, "tilesets");
    Result<std::vector<AutoTile>> autoTiles =
        withMissing(autoTilesOf(level), autoTilesOf(cutout), limits::autoTiles, "auto-tiles");
    SCARP_TRY(tilesets);
    SCARP_TRY(autoTiles);
    setTilesets(level, std::move(*tilesets));
    setAutoTiles(level, std::move(*autoTiles));

    Level arriving = cutout; // a tileset may have shrunk since it was copied
    arriving.tilesets = level.tilesets;
    arriving.autoTiles = level.autoTiles;
    return checkDefinitions(arriving);
}

void pasteCells(Level& level, std::size_t layer, const Layer& source) {
    Layer& target = level.layers.at(layer);
    const TileMap& map = *source.map;
    const std::size_t known = target.autoTiles.size();
    std::ranges::copy_if(source.autoTiles, std::back_inserter(target.autoTiles), [&](const std::string& id) {
        return std::ranges::count(target.autoTiles, id) == 0;
    });
    if (target.autoTiles.size() > known) {
        refreshTiles(level, target);
    }
    const Mask cells = cellsForMode(map, cellsIn(usedBlocksOf(map.cells)), FillMode::Over);
    layCells(level, layer, cells,
             [&](TileCoord at, const MapCell&) { return mapCellAt(map.cells, at).authored(); });
    if (map.holes != ChunkGrid()) {
        chipTiles(level, layer,
                  clipToGround(gridOf(level, target).pixelsOf(cells), map.holes, level.layout, true));
    }
}

} // namespace scarp
