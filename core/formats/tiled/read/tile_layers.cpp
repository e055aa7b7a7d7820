#include "core/formats/common/draft/collision_builder.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/tiled/read/tiled_map.h"
#include "core/level/coverage.h"
#include "core/level/definitions/definition_list.h"
#include "core/level/tile_map/auto_tiler.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {
namespace {

/// What all cells with one number and flips have in common.
struct KindOfCell {
    const TiledTile* tile = nullptr;
    MapCell art;
    ImportRole role = ImportRole::Passable;
    bool hasOddShapes = false; ///< which no tileset can hold
    TiledCell first;
};

using KindsOfCell = std::map<std::uint32_t, KindOfCell>;

bool isNear(Point offset) {
    return std::max(std::abs(offset.x), std::abs(offset.y)) <= limits::tileOffset;
}

/// None if one is stretched, moved far, or has no tileset.
Result<std::optional<KindsOfCell>> readKinds(TiledMap& map, const TiledLayer& source, ImportRole role) {
    KindsOfCell kinds;
    for (const TiledCell& cell : source.cells) {
        const auto [entry, isNew] = kinds.try_emplace(cell.gid.bits);
        const Result<const TiledTile*> found = isNew ? map.library.find(map.numbering, cell.gid) : nullptr;
        SCARP_TRY(found);
        if (const TiledTile* tile = *found) {
            const Result<std::string> tileset = map.tilesets.idOf(tile->tileset);
            SCARP_TRY(tileset);
            const Flips flips = {cell.gid.flipsX(), cell.gid.flipsY(), cell.gid.swapsAxes()};
            const Point offset = source.offset + tile->offset;
            if (tileset->empty() || tile->number >= tilesetNamed(map.draft.level, *tileset)->count() ||
                !isNear(offset) || (tile->fitsGrid && toPixel(tile->size()) != map.cell)) {
                return std::nullopt;
            }
            entry->second = {tile,
                             cellByHand({*tileset, tile->number, flips, toPixel(offset + Point{0.5, 0.5})}),
                             roleOnLayer(*tile, role, map.draft.roles), !shapesForTileset(*tile), cell};
        }
    }
    return kinds;
}

/// A tileset is shared by all layers, so what one of them makes of a tile only adds to its settings.
void adaptTilesets(TiledMap& map, const TiledLayer& source, ImportRole role, const KindsOfCell& kinds) {
    editList(map.draft.level.tilesets, [&](Tileset& tileset) {
        for (const auto& [bits, kind] : kinds) {
            if (kind.tile == nullptr || kind.art.tiles[0].tileset != tileset.id) {
                continue;
            }
            TileSettings& settings = tileset.tiles[kind.tile->number];
            if (isGround(kind.role)) {
                map.tilesets.makeCollide(*kind.tile, !source.visible, settings);
            } else if (behaviourOf(role) != TileBehaviour::None) {
                settings.behaviour = behaviourOf(role);
            }
        }
        std::erase_if(tileset.tiles, [](const auto& entry) { return entry.second == TileSettings(); });
    });
}

/// Tiles of Wang sets become terrain. Those that the rules would not have laid there stay as laid by hand.
void turnIntoTerrain(const TiledMap& map, Layer& art) {
    const Level& level = map.draft.level;
    const CellGrid laid = art.map->cells;
    std::set<std::string> terrains;
    art.map->cells = withEveryCell(laid, [&](MapCell& cell) {
        const PlacedTile& tile = cell.tiles[0];
        if (const std::string terrain = map.tilesets.terrainOf(tile);
            !terrain.empty() && areaInCell(*tilesetNamed(level, tile.tileset), tile, art.cell) ==
                                    PixelRect{0, 0, art.cell, art.cell}) {
            cell = {TileForm::Block, 0, *terrains.insert(terrain).first, false, cell.tiles};
        }
    });
    if (terrains.empty()) {
        return;
    }
    art.autoTiles.assign(terrains.begin(), terrains.end());
    const TileRect bounds = gridOf(level, art).bounds();
    const CellGrid ruled = withRulesRun(level, art, std::array{bounds});
    art.map->cells = withCells(art.map->cells, cellsIn(bounds), [&](TileCoord at, MapCell& cell) {
        cell.byHand = cell.byHand || !areVariants(level, art, cell, mapCellAt(ruled, at));
    });
}

Result<> addShapes(const TiledMap& map, const TiledLayer& source, const TiledCell& cell,
                   const TiledTile& tile, CollisionBuilder& solids) {
    const Placement placement = map.placementOf(source, cell, tile);
    for (const TiledShape& shape :
         tile.shapes.empty() ? std::vector{TiledShape{TiledShape::Form::Rect, {}, tile.size(), 0, {}}}
                             : tile.shapes) {
        SCARP_TRY(solids.add(*shape.solid(placement)));
    }
    return {};
}

/// Scripts know ground that keeps to the grid as "NAME tiles", and the rest as "NAME shapes". One layer has
/// it all, and if there is ground of both kinds, the second has only the shapes that no tile can.
Result<> addGround(TiledMap& map, const TiledLayer& source, const KindsOfCell& kinds, CellWriter& cells,
                   const ChunkGrid& oddShapes, const Layer& model) {
    LevelDraft& draft = map.draft;
    CollisionBuilder samples(draft.level.layout, map.squareCell() >= 4 ? map.squareCell() : 0, draft.budget);
    for (const auto& [bits, kind] : kinds) {
        if (isGround(kind.role)) {
            SCARP_TRY(addShapes(map, source, kind.first, *kind.tile, samples));
        }
    }
    const bool keepsToGrid = pixelsIn(samples.tiles()) > 0;
    const auto add = [&](const char* suffix, const auto& fill) {
        Layer ground = draft.makeLayer(source.name() + suffix);
        ground.visible = false;
        ground.filter = model.filter;
        fill(ground);
        return draft.addLayer(std::move(ground));
    };
    const bool hasCells = !cells.isEmpty();
    if (hasCells) {
        SCARP_TRY(add(keepsToGrid ? " tiles" : " shapes", [&](Layer& ground) {
            ground.link = model.id;
            cells.moveInto(ground);
        }));
    }
    if (pixelsIn(oddShapes) == 0 && (!keepsToGrid || pixelsIn(samples.pixels()) == 0)) {
        return {};
    }
    return add(" shapes", [&](Layer& ground) {
        ground.link = hasCells ? "" : model.id;
        ground.chunks = oddShapes;
    });
}

TileOrder tileOrderOf(const JsonReader& map) {
    const std::string order = textOr(map["renderorder"], "right-down");
    if (order.starts_with("left")) {
        return order.ends_with("up") ? TileOrder::LeftUp : TileOrder::LeftDown;
    }
    return order.ends_with("up") ? TileOrder::RightUp : TileOrder::RightDown;
}

} // namespace

Result<bool> addAsTileMap(TiledMap& map, const TiledLayer& source, ImportRole role, Layer art) {
    LevelDraft& draft = map.draft;
    const TileGrid grid = {draft.level.layout, map.squareCell()};
    if (grid.cell == 0 || !checkMapSize(grid)) {
        return false;
    }
    const Result<std::optional<KindsOfCell>> kinds = readKinds(map, source, role);
    SCARP_TRY(kinds);
    if (!*kinds) {
        return false;
    }
    adaptTilesets(map, source, role, **kinds);

    CellWriter shown(grid);
    CellWriter ground(grid);
    CollisionBuilder oddShapes(grid.layout, 0, draft.budget);
    const Pixel shift = toPixel(map.shift);
    for (const TiledCell& cell : source.cells) {
        const KindOfCell& kind = (*kinds)->at(cell.gid.bits);
        // Of the square cells in an oblong one, the bottom left.
        const TileCoord at = grid.cellAt(
            Point{1.0 * cell.at.x * map.cell.x + shift.x, (cell.at.y + 1.0) * map.cell.y + shift.y - 1});
        if (kind.tile == nullptr) {
            continue;
        }
        if (!shown.set(at, kind.art)) {
            draft.addOmission(fmt::format("the art of \"{}\" that lies outside the level", art.name));
        } else if (isGround(kind.role) && kind.hasOddShapes) {
            SCARP_TRY(addShapes(map, source, cell, *kind.tile, oddShapes));
        } else if (isGround(kind.role)) {
            ground.set(at, kind.art);
        }
    }
    shown.moveInto(art);
    turnIntoTerrain(map, art);

    art.filter.oneWay = role == ImportRole::OneWay;
    SCARP_TRY(addGround(map, source, **kinds, ground, oddShapes.pixels(), art));
    art.filter = {};
    art.solid = false;
    art.tileOrder = tileOrderOf(map.reader);
    art.tint = withAlpha(source.tint, 255);
    art.opacity *= source.tint.a / 255.0;
    SCARP_TRY(draft.addLayer(std::move(art)));
    return true;
}

} // namespace scarp
