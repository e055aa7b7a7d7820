#include "core/formats/godot/godot_tiles.h"

#include "core/formats/common/tile_areas.h"
#include "core/io/export/layer_cells.h"

namespace scarp {
namespace {

constexpr int stillTiles = -1;

/// Godot keeps a cell's place in 16 bits.
constexpr int farthestGodotCell = INT16_MAX;

bool hasPixelIn(const Paint* paint, PixelRect area) {
    bool found = false;
    forEachIn(paint != nullptr ? area : PixelRect(), [&](Pixel at) { found = found || paint->at(at).a > 0; });
    return found;
}

/// Whether Godot can show a cell as it is.
bool suitsGodot(const Level& level, const Layer& layer, TileCoord at, const MapCell& cell) {
    const auto isMarked = [&](ChunkCoord chunk, PixelRect area) {
        return hasPixelIn(layer.paint.at(chunk), area) || hasGroundIn(layer.map->holes.at(chunk), area);
    };
    return !cell.tiles.empty() && !cell.showsMaterial() && std::max(at.x, at.y) <= farthestGodotCell &&
           !anyUnderTiles(level, layer, at, cell, isMarked);
}

/// Godot's frames lie side by side in the sheet.
bool animatesInGodot(const Tileset& tileset, const TileSettings& settings) {
    const std::vector<TileFrame>& frames = settings.frames;
    const auto isApart = [&](TileFrame a, TileFrame b) {
        return b.tile != a.tile + 1 || b.tile % tileset.columns() == 0;
    };
    return frames.size() > 1 && std::ranges::adjacent_find(frames, isApart) == frames.end();
}

/// Godot centres a tile's square of the sheet on its cell. This is how far from there it belongs.
Point displacementOf(const Tileset& tileset, const PlacedTile& tile, int cell) {
    const PixelRect area = areaInCell(tileset, tile, cell);
    const Pixel size = tile.flips.sizeOf({area.width(), area.height()});
    Point toSquare = toPoint(tile.flips.sizeOf({tileset.tile.x - size.x, size.y - tileset.tile.y})) / 2;
    toSquare = {tile.flips.x ? -toSquare.x : toSquare.x, tile.flips.y ? -toSquare.y : toSquare.y};
    return toPoint({area.left + area.right - cell, area.top + area.bottom - cell}) / 2 + toSquare;
}

void appendWord(std::string& bytes, int word) {
    bytes += fmt::format(", {}, {}", word & 255, word >> 8);
}

} // namespace

Level withoutGodotTiles(Level level) {
    for (Layer& layer : level.layers) {
        if (layer.map) {
            layer.map->cells = withCells(layer.map->cells, cellsIn(gridOf(level, layer).bounds()),
                                         [&](TileCoord at, MapCell& cell) {
                                             if (suitsGodot(level, layer, at, cell)) {
                                                 cell = {};
                                             }
                                         });
        }
    }
    return level;
}

std::string GodotTileWriter::tileSetFor(int cell) {
    std::string& tileSet = tileSets_[cell];
    if (!tileSet.empty()) {
        return tileSet;
    }
    std::string fields = fmt::format("tile_size = Vector2i({0}, {0})", cell);
    for (const Tileset& tileset : tilesetsOf(level_)) {
        const std::string texture = scene_.addTexture(images_.tilesets[&tileset - level_.tilesets->data()]);
        const auto addSource = [&](int animated, const std::string& tiles) {
            const int number =
                sources_.emplace(std::pair(tileset.id, animated), static_cast<int>(sources_.size()))
                    .first->second;
            const std::string source =
                fmt::format("resource_name = {0}\ntexture = {1}\nmargins = Vector2i({2}, {2})\nseparation = "
                            "Vector2i({3}, {3})\n"
                            "texture_region_size = Vector2i({4}, {5}){6}",
                            TscnWriter::text(tileset.id), texture, tileset.margin, tileset.spacing,
                            tileset.tile.x, tileset.tile.y, tiles);
            fields +=
                fmt::format("\nsources/{} = {}", number, scene_.addResource("TileSetAtlasSource", source));
        };
        const auto keyOf = [&](int number) {
            return fmt::format("\n{}:{}/", number % tileset.columns(), number / tileset.columns());
        };
        std::string all;
        for (int number = 0; number < tileset.count(); ++number) {
            all += keyOf(number) + "0 = 0";
        }
        addSource(stillTiles, all);
        // A frame cannot be a tile too, so each animation has a source of its own.
        for (const auto& [number, settings] : tileset.tiles) {
            if (animatesInGodot(tileset, settings)) {
                const std::string key = keyOf(settings.frames[0].tile);
                std::string frames;
                for (std::size_t i = 0; i < settings.frames.size(); ++i) {
                    frames += fmt::format("{}animation_frame_{}/duration = {}", key, i,
                                          TscnWriter::real(settings.frames[i].millis / 1000.0));
                }
                addSource(number, frames + key + "0 = 0");
            }
        }
    }
    return tileSet = scene_.addResource("TileSet", fields);
}

std::string GodotTileWriter::addLayer(const Layer& layer, const std::string& parent,
                                      const std::function<void()>& describe) {
    const std::string tileSet = tileSetFor(layer.cell);
    using Sheet = std::tuple<DrawPass, int, double, double, int>; // pass, height, displacement and alpha
    const Sheet plain = {DrawPass::Inside, 0, 0, 0, 255};
    std::map<Sheet, std::string> sheets;
    for (const auto& [at, tile, pass, height] : drawnTilesOf(level_, layer)) {
        if (!suitsGodot(level_, layer, at, mapCellAt(layer.map->cells, at))) {
            continue;
        }
        const Tileset& tileset = *tilesetNamed(level_, tile->tileset);
        const Point moved = displacementOf(tileset, *tile, layer.cell);
        const bool animates = sources_.contains({tileset.id, tile->tile});
        const int shown = frameAt(tileset, tile->tile, 0);
        const int flips = (tile->flips.x ? 1 << 12 : 0) + (tile->flips.y ? 1 << 13 : 0) +
                          (tile->flips.diagonal ? 1 << 14 : 0);
        std::string& bytes = sheets[{pass, height, moved.x, moved.y, tile->alpha}];
        for (const int word : {at.x, at.y, sources_.at({tileset.id, animates ? tile->tile : stillTiles}),
                               shown % tileset.columns(), shown / tileset.columns(), flips}) {
            appendWord(bytes, word);
        }
    }
    const auto addTiles = [&](const std::string& bytes, int alpha) {
        scene_.set("self_modulate",
                   fmt::format("Color({0}, {0}, {0}, {1:.6g})", layer.brightness, alpha / 255.0));
        scene_.set("tile_map_data",
                   fmt::format("PackedByteArray(0, 0{})", bytes)); // after the format's version
        scene_.set("tile_set", tileSet);
    };

    std::string node = scene_.addNode(layer.id, "TileMapLayer", parent);
    scene_.keepSharp();
    addTiles(sheets[plain], 255);
    describe();
    sheets.erase(plain);
    if (const std::string& image = images_.layers[&layer - level_.layers.data()]; !image.empty()) {
        scene_.addNode("rest", "Sprite2D", node);
        scene_.set("texture", scene_.addTexture(image));
        scene_.set("centered", "false");
    }
    for (const auto& [sheet, bytes] : sheets) {
        scene_.addNode("more", "TileMapLayer", node);
        scene_.set("position", TscnWriter::vector({std::get<2>(sheet), std::get<3>(sheet)}));
        addTiles(bytes, std::get<4>(sheet));
    }
    return node;
}

} // namespace scarp
