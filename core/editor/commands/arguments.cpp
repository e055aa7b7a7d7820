#include "core/editor/commands/arguments.h"

#include "core/formats/image/brush_tip.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {

std::size_t readLayer(const Level& level, const JsonReader& reader) {
    return !reader.present() && level.layers.size() == 1 ? 0 : reader.accept(findLayer(level, reader.text()));
}

MaterialId readMaterial(const Level& level, const JsonReader& reader) {
    return reader.accept(findMaterial(level, reader.text()));
}

std::vector<std::size_t> readTargets(const Level& level, const JsonReader& arguments) {
    std::vector<std::size_t> targets = withLinked(level, readLayer(level, arguments["layer"]));
    for (const std::size_t target : targets) {
        if (level.layers[target].locked) {
            arguments.refuse(fmt::format("the layer {} is locked", level.layers[target].name));
        }
    }
    return targets;
}

PixelRect readClip(const Level& level, const JsonReader& within) {
    if (!within.present()) {
        return level.layout.bounds();
    }
    const std::vector<JsonReader> numbers = within.tuple(4, "[x, y, width, height]");
    const auto whole = [&](std::size_t i) { return numbers[i].integer(0, 2 * limits::levelSide); };
    return intersection(PixelRect{0, 0, whole(2), whole(3)}.moved({whole(0), whole(1)}),
                        level.layout.bounds());
}

Mask readMask(const Level& level, std::size_t layer, const JsonReader& arguments,
              std::optional<MaterialId> filling) {
    const JsonReader shape = arguments["shape"];
    const bool connected = shape["piece"].present();
    const std::string_view key = connected ? "piece" : "flood";
    if (!shape[key].present()) {
        const TileGrid grid = gridOf(level, level.layers[layer]);
        return grid.snapped(rasterize(readShape(shape, loadTip), readClip(level, arguments["within"])));
    }
    shape.allowOnly(std::array{key});
    if (arguments["within"].present()) {
        arguments["within"].refuse(fmt::format("cannot be used with a {}", key));
    }
    return floodOn(level, layer, toPixel(shape[key].point(anywhere)), connected, filling);
}

bool requireTileMap(Level& level, std::size_t layer, const JsonReader& arguments) {
    Layer& target = level.layers[layer];
    if (!target.hasTiles()) {
        arguments["layer"].refuse(fmt::format("\"{}\" is a layer of pixels, not of tiles", target.id));
    }
    return arguments.status() && report(arguments, makeTileMap(level, target));
}

void layAutoTile(Level& level, std::size_t layer, const JsonReader& arguments, const Mask& cells, Tile tile,
                 FillMode mode) {
    const JsonReader id = arguments["autotile"];
    report(id, checkTerrain(level, id.text()));
    if (!level.layers[layer].follows.empty()) {
        layer = leaderOf(level, layer);
    }
    if (const Layer& target = level.layers[layer]; !target.follows.empty()) {
        arguments.refuse(fmt::format("the layer {} follows the terrain of \"{}\"; paint it there",
                                     target.name, target.follows));
    }
    if (requireTileMap(level, layer, arguments)) {
        const Mask taken = cellsForMode(*level.layers[layer].map, cells, mode);
        layTerrain(level, layer, taken, id.text(), tile);
        matchLinked(level, layer, taken, tile.material);
    }
}

const Tileset* readTileset(const Level& level, const JsonReader& id) {
    return readDefinition(tilesetsOf(level), id, "tileset");
}

FillMode readFillMode(const JsonReader& arguments) {
    return arguments["mode"].present() ? static_cast<FillMode>(arguments["mode"].choice(namesOf(FillMode())))
                                       : FillMode::Add;
}

} // namespace scarp
