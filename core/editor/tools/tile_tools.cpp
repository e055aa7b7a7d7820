#include "core/editor/tools/tile_tools.h"

#include "core/base/sort_unique.h"
#include "core/editor/command.h"
#include "core/editor/tools/ground_gestures.h"
#include "core/editor/tools/pointer.h"
#include "core/io/json/json_fields.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/tile_map/map_edit.h"
#include "core/shading/shade.h"

namespace scarp {
namespace {

/// The most cells along a side of a block that is picked from the level.
constexpr int largestBlock = 64;

std::vector<const PlacedTile*> tilesIn(const TileStamp& stamp) {
    std::vector<const PlacedTile*> tiles;
    forEachIn(PixelRect{0, 0, stamp.size().x, stamp.size().y}, [&](Pixel at) {
        if (const PlacedTile* tile = stamp.at(at)) {
            tiles.push_back(tile);
        }
    });
    return tiles;
}

Json::Array rowsOfStamp(const TileStamp& stamp, const std::string& tileset) {
    Json::Array rows;
    for (const auto& row : stamp.rows) {
        Json::Array items;
        for (const std::optional<PlacedTile>& tile : row) {
            if (!tile) {
                items.emplace_back();
            } else if (tile->tileset == tileset && tile->flips == Flips()) {
                items.emplace_back(tile->tile);
            } else {
                items.emplace_back(Json::Object{{"tile", tile->tile},
                                                {"tileset", tile->tileset},
                                                {"flipX", tile->flips.x},
                                                {"flipY", tile->flips.y},
                                                {"flipDiagonal", tile->flips.diagonal}});
            }
        }
        rows.emplace_back(std::move(items));
    }
    return rows;
}

} // namespace

TilePen::Kind usableKindOf(const TilePen& pen, const Level& level) {
    if (pen.kind == TilePen::Kind::Terrain) {
        const AutoTile* autoTile = autoTileNamed(level, pen.autoTile);
        return autoTile != nullptr && autoTile->isTerrain() ? pen.kind : TilePen::Kind::Material;
    }
    const auto isThere = [&](const PlacedTile* tile) {
        const Tileset* tileset = tilesetNamed(level, tile->tileset);
        return tileset != nullptr && tile->tile < tileset->count();
    };
    return pen.kind == TilePen::Kind::Tiles && std::ranges::all_of(tilesIn(*pen.stamp), isThere)
               ? pen.kind
               : TilePen::Kind::Material;
}

void holdTerrain(ToolOptions& options, const Level& level, const std::string& id) {
    if (findMaterial(level, id)) {
        options.material = id;
    } else if (options.material == options.pen.autoTile) { // it came with the last terrain
        options.material = level.materials->front().id;
    }
    options.pen.kind = TilePen::Kind::Terrain;
    options.pen.autoTile = id;
}

void holdTerrainOf(ToolOptions& options, const Level& level, const Layer& layer) {
    for (const std::string& id : layer.autoTiles) {
        if (const AutoTile* autoTile = autoTileNamed(level, id);
            autoTile != nullptr && autoTile->isTerrain() && autoTile->collision != TerrainCollision::None) {
            holdTerrain(options, level, id);
            return;
        }
    }
}

const Tileset* shownTileset(const TilePen& pen, const Level& level) {
    const Tileset* named = tilesetNamed(level, pen.tileset);
    return named != nullptr ? named : tilesetsOf(level).data();
}

void holdStamp(TilePen& pen, TileStamp stamp) {
    const std::vector<const PlacedTile*> tiles = tilesIn(stamp);
    if (tiles.empty()) {
        return;
    }
    pen.kind = TilePen::Kind::Tiles;
    pen.tileset = tiles[0]->tileset;
    pen.picked.clear();
    for (const PlacedTile* tile : tiles) {
        if (tile->tileset == pen.tileset) {
            pen.picked.push_back(tile->tile);
        }
    }
    sortUnique(pen.picked);
    pen.stamp = std::make_shared<const TileStamp>(std::move(stamp));
}

void followSheets(TilePen& pen, const Level& before, const Level& after) {
    if (!pen.stamp || before.tilesets == after.tilesets) {
        return;
    }
    const auto follow = [&](const std::string& id, int& number) {
        const Tileset* old = tilesetNamed(before, id);
        const Tileset* fresh = tilesetNamed(after, id);
        if (old != nullptr && fresh != nullptr && keepsPlaces(*old, *fresh)) {
            number = numberInNewSheet(*old, *fresh, number).value_or(limits::tiles); // which no tileset has
        }
    };
    TileStamp stamp = *pen.stamp;
    for (auto& row : stamp.rows) {
        for (std::optional<PlacedTile>& tile : row) {
            if (tile) {
                follow(tile->tileset, tile->tile);
            }
        }
    }
    for (int& number : pen.picked) {
        follow(pen.tileset, number);
    }
    pen.stamp = std::make_shared<const TileStamp>(std::move(stamp));
}

Call stampingCall(const Gesture& gesture) {
    const ActiveTool& options = gesture.options;
    const TileStamp& stamp = *options.pen.stamp;
    const TileGrid grid = {{}, options.grid};
    const bool isBrush = hasBrush(gesture.kind());
    TileCoord corner = grid.cellAt(gesture.points.front());
    if (isBrush) {
        corner = corner - TileCoord{stamp.size().x / 2, stamp.size().y / 2};
    } else if (spansBox(gesture.kind())) {
        corner = grid.cellAt(draggedBox(options, gesture.points).corner);
    }
    const StampFill unscattered = isBrush ? StampFill::Whole : StampFill::Repeat;
    const std::string& tileset = tilesIn(stamp)[0]->tileset;
    Call call = callWithShape("tiles.draw", gesture);
    call.arguments.insert(call.arguments.end(),
                          {{"tileset", tileset},
                           {"rows", rowsOfStamp(stamp, tileset)},
                           {"at", toJson(corner)},
                           {"fill", toJson(options.pen.scatters ? StampFill::Scatter : unscattered)}});
    return call;
}

void previewPen(const Workspace& workspace, const ToolCursor& cursor, DrawList& drawList) {
    const ActiveTool& options = cursor.options;
    if (options.pen.kind == TilePen::Kind::Material || options.mode == BuildMode::Erase ||
        options.brushSize > 512) {
        return;
    }
    // The tool's own command is tried on a copy of the layer, so this is what a click would give.
    Gesture gesture = {options, {cursor.at, cursor.at}};
    if (!hasBrush(options.gesture)) {
        gesture.options.gesture = GestureKind::Stroke;
        gesture.options.brushSize = options.grid;
        gesture.options.tip.reset();
        gesture.points.assign(2,
                              placePoint(gesture.options, *workspace.tools.pointer - toolOffset(workspace)));
    }
    const std::optional<Call> call = callOf(workspace, gesture);
    Level before = workspace.level();
    before.layers = {workspace.activeLayer()};
    Layer& layer = before.layers[0];
    const bool seesNeighbors = options.pen.kind == TilePen::Kind::Terrain &&
                               std::ranges::count(layer.autoTiles, options.pen.autoTile) > 0;
    if (!seesNeighbors) {
        layer = newLayer(before.layout, layer.id, layer.name);
        layer.kind = LayerKind::Tiles;
        layer.cell = options.grid;
        layer.map = emptyTileMap(gridOf(before, layer));
        if (options.pen.kind == TilePen::Kind::Terrain) {
            layer.autoTiles = {options.pen.autoTile};
        }
    }
    layer.link.clear();
    layer.visible = true;
    Level after = before;
    if (!call || (call->id != "fill" && call->id != "tiles.draw") || !applyEdit(after, *call)) {
        return;
    }
    PixelRect area;
    for (const PixelRect changed : changedAreas(before, after).value_or(std::vector<PixelRect>())) {
        area = enclosing(area, changed);
    }
    const Sampling sampling = {std::max(area.width(), area.height()) / 512 + 1};
    if (const PixelRect texels = sampling.texelsOver(area); !area.empty()) {
        after.layers[0].opacity = 0.8;
        drawList.picture(std::make_shared<const Image>(shade(after, sampling, texels)),
                         toPoint(texels.origin()) * sampling.step, 0, sampling.step);
    }
}

bool pickCell(TilePen& pen, const Layer& layer, TileCoord at) {
    const MapCell& cell = mapCellAt(layer.map->cells, at);
    if (cell.byHand) {
        holdStamp(pen, stampOfCells(*layer.map, rectOf(at)));
    } else if (!cell.terrain.empty()) {
        pen.kind = TilePen::Kind::Terrain;
        pen.autoTile = cell.terrain;
    }
    return cell.byHand || !cell.terrain.empty();
}

void pressToPick(Workspace& workspace, Point at, bool /*secondary*/) {
    if (const ActiveTool options = activeTool(workspace); options.onTileMap) {
        beginGesture(workspace, options, at);
    } else {
        pickAt(workspace, at);
    }
}

void finishPicking(Workspace& workspace, const Gesture& gesture) {
    const Layer& layer = workspace.activeLayer();
    const TileGrid grid = gridOf(workspace.level(), layer);
    const Rectangle box = draggedBox(gesture.options, gesture.points);
    const TileCoord first = grid.cellAt(box.corner);
    const TileCoord end = grid.cellAt(box.corner + box.size());
    const TileRect cells = {first.x, first.y, std::min(end.x, first.x + largestBlock),
                            std::min(end.y, first.y + largestBlock)};
    if (cells.area() > 1 && layer.map) {
        holdStamp(workspace.tools.pen, stampOfCells(*layer.map, cells));
    } else {
        pickAt(workspace, workspace.tools.pointer.value_or(gesture.points.back()));
    }
}

} // namespace scarp
