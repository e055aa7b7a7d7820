#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/commands/objects/object_arguments.h"
#include "core/formats/image/sources.h"
#include "core/io/json/id_list.h"
#include "core/io/json/json_fields.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/edit/tile_edit.h"
#include "core/level/objects/keys.h"
#include "core/level/objects/references.h"
#include "core/level/tile_map/map_cutout.h"
#include "core/level/tile_map/map_definitions.h"
#include "core/level/tile_map/map_edit.h"
#include "core/shading/tile_art.h"

namespace scarp {
namespace {

auto positionOf(Level& level, std::size_t index) {
    return level.layers.begin() + static_cast<std::ptrdiff_t>(index);
}

void regridTileMap(const Level& level, Layer& layer, const Layer& old, const JsonReader& arguments) {
    bool hasOwnTiles = false;
    forEachKindOfCell(old.map->cells, [&](const MapCell& cell) { hasOwnTiles = hasOwnTiles || cell.byHand; });
    if (hasOwnTiles) {
        arguments["cell"].refuse(fmt::format("the layer {} has tiles that were laid by hand, which would not "
                                             "fit another grid; erase them, or add a layer",
                                             layer.name));
    } else if (const TileGrid grid = gridOf(level, layer); report(arguments, checkMapSize(grid))) {
        layer.map->cells = regriddedCells(old.map->cells, gridOf(level, old), grid);
    }
}

/// Ground that gets a new grid becomes the nearest tiles of it.
void readLayerFields(Level& level, std::size_t index, const JsonReader& arguments) {
    Layer& layer = level.layers[index];
    const Layer old = layer;
    readFields(arguments, layer);
    if (old.locked && layer.locked && (layer.kind != old.kind || layer.cell != old.cell)) {
        arguments.refuse(fmt::format("the layer {} is locked", layer.name));
    }
    if (!layer.hasTiles()) {
        for (const char* field : {"cell", "damage", "follows", "autotiles"}) {
            if (arguments[field].present()) {
                arguments[field].refuse("only a layer of tiles has one; add \"kind\": \"tiles\"");
            }
        }
        turnIntoPixels(level, layer);
    } else if (layer.map && layer.cell != old.cell) {
        regridTileMap(level, layer, old, arguments);
    } else if (layer.cell != gridOf(level, old).cell) {
        retile(level, index);
    }
    if (arguments["autotiles"].present()) {
        layer.autoTiles = readTexts(arguments["autotiles"]);
        report(arguments["autotiles"], checkDefinitions(level));
    }
    report(arguments, checkLinks(level));
    const bool rulesDiffer =
        layer.follows != old.follows || layer.autoTiles != old.autoTiles || layer.cell != old.cell;
    if ((layer.map || needsTileMap(layer)) && requireTileMap(level, index, arguments) && rulesDiffer) {
        refreshTiles(level, layer);
    }
    checkProperties(level, arguments, layer.properties);
}

/// Gives `layer` the id and fields of the arguments, and puts it at `index`.
void insertLayer(Level& level, const JsonReader& arguments, Layer layer, std::size_t index) {
    layer.id = readNewId(arguments, level.layers, limits::layers, "layers");
    if (indexOfObject(level, layer.id) || indexOfPath(level, layer.id) || indexOfJoint(level, layer.id)) {
        arguments["id"].refuse(fmt::format("\"{}\" is an object's id", layer.id));
    }
    layer.uid = readUid(arguments);
    layer.link.clear();
    level.layers.insert(positionOf(level, index), std::move(layer));
    readLayerFields(level, index, arguments);
}

void addLayer(Level& level, const JsonReader& arguments) {
    const auto front = static_cast<int>(level.layers.size());
    insertLayer(level, arguments, newLayer(level.layout, "", arguments["id"].text()),
                arguments["to"].present() ? arguments["to"].integer(0, front) : front);
}

void duplicateLayer(Level& level, const JsonReader& arguments) {
    const std::size_t index = readLayer(level, arguments["layer"]);
    Layer copy = level.layers[index];
    copy.name += " copy";
    insertLayer(level, arguments, std::move(copy), index + 1);
    ObjectSet copies = copiesOf(level, objectsOn(level, level.layers[index].id));
    for (Object& object : copies.objects) {
        object.layer = level.layers[index + 1].id;
    }
    report(arguments, addCopies(level, std::move(copies), {}));
}

void addBackWall(Level& level, const JsonReader& arguments) {
    const std::size_t index = readLayer(level, arguments["layer"]);
    Layer wall = level.layers[index];
    if (wall.map && !wall.follows.empty()) { // each cell keeps the frontmost tile that it has now
        wall.follows.clear();
        wall.autoTiles.clear();
        wall.map->cells = withEveryCell(wall.map->cells, [](MapCell& cell) {
            cell.byHand = !cell.tiles.empty();
            cell = cell.authored();
        });
        refreshGround(level, wall);
    }
    wall.name = "Back wall";
    wall.visible = true;
    wall.solid = false;
    wall.locked = true;
    wall.destructible = false;
    wall.brightness *= 0.45;
    insertLayer(level, arguments, std::move(wall), index);
}

/// Scenery behind all else, with a picture that covers the level and keeps its proportions.
void addBackground(Level& level, const JsonReader& arguments) {
    Object picture = newObject(ObjectKind::Decoration);
    picture.sprite.emplace().image =
        arguments["image"].accept(loadSpriteImage(level, arguments["image"].text()));
    Layer layer = newLayer(level.layout, "", "Background");
    layer.solid = layer.destructible = false;
    layer.parallax = {0.5, 0.5};
    insertLayer(level, arguments, std::move(layer), 0);
    report(arguments, checkRoomForObjects(level, 1));
    if (!arguments.status()) {
        return;
    }

    const Point size = framesOf(level, *picture.sprite).front().size();
    const Point area = toPoint({level.layout.width, level.layout.height});
    const double scale = std::max(area.x / size.x, area.y / size.y);
    picture.shape = movedBy(shapeOfSprite(level, *picture.sprite), area / 2);
    setScale(picture, {scale, scale});
    picture.id = takeObjectId(level, "picture");
    picture.name = Path(arguments["image"].text()).stem().string();
    picture.layer = level.layers[0].id;
    picture.locked = true;
    picture.uid = uidOfNew(picture);
    level.objects.prepend(std::move(picture));
}

void setLayer(Level& level, const JsonReader& arguments) {
    readLayerFields(level, readLayer(level, arguments["layer"]), arguments);
}

void moveLayer(Level& level, const JsonReader& arguments) {
    const std::size_t from = readLayer(level, arguments["layer"]);
    const int to = arguments["to"].integer(0, static_cast<int>(level.layers.size()) - 1);
    Layer layer = std::move(level.layers[from]);
    level.layers.erase(positionOf(level, from));
    level.layers.insert(positionOf(level, to), std::move(layer));
}

void deleteLayer(Level& level, const JsonReader& arguments) {
    const std::size_t index = readLayer(level, arguments["layer"]);
    if (const std::optional<std::size_t> linked = findLinked(level, level.layers[index])) {
        level.layers[*linked].link.clear();
    }
    const std::string id = level.layers[index].id;
    level.layers.erase(positionOf(level, index));
    std::vector<std::string> joints;
    for (const std::size_t each : indicesWith(level.joints, KeyKind::OnLayer, &Joint::layer, id)) {
        joints.push_back(level.joints[each].id);
    }
    removeObjects(level, joints);
    const ObjectIndices objects = objectsOn(level, id);
    if (arguments["keepObjects"].present() && arguments["keepObjects"].flag()) {
        for (const std::size_t each : objects.objects) {
            Object object = level.objects[each];
            object.layer.clear();
            level.objects.set(each, std::move(object));
        }
    } else {
        removeObjects(level, idsOf(level, objects));
    }
    for (Layer& layer : level.layers) {
        if (layer.follows == id) {
            layer.follows.clear();
            refreshTiles(level, layer);
        }
    }
}

const char* needsAnotherLayer(const Workspace& workspace) {
    return workspace.level().layers.size() > 1 ? nullptr : "a level needs at least one layer";
}

} // namespace

std::vector<Command> layerCommands() {
    return {
        {.id = "layer.add",
         .label = "Add layer",
         .parameters = fieldNames<Layer>({"id", "uid", "to", "cell", "damage", "follows", "autotiles"}),
         .handler = Edit{addLayer}},
        {.id = "layer.duplicate",
         .label = "Duplicate layer",
         .parameters = fieldNames<Layer>({"layer", "id", "uid", "cell", "damage", "follows", "autotiles"}),
         .handler = Edit{duplicateLayer}},
        {.id = "layer.backWall",
         .label = "Add back wall",
         .parameters = fieldNames<Layer>({"layer", "id", "uid", "cell", "damage", "follows", "autotiles"}),
         .handler = Edit{addBackWall}},
        {.id = "layer.background",
         .label = "Add background",
         .parameters = fieldNames<Layer>({"id", "uid", "image"}),
         .handler = Edit{addBackground}},
        {.id = "layer.set",
         .label = "Change layer",
         .parameters = fieldNames<Layer>({"layer", "cell", "damage", "follows", "autotiles"}),
         .handler = Edit{setLayer}},
        {.id = "layer.move",
         .label = "Move layer",
         .parameters = {"layer", "to"},
         .handler = Edit{moveLayer}},
        {.id = "layer.delete",
         .label = "Delete layer",
         .parameters = {"layer", "keepObjects"},
         .handler = Edit{deleteLayer},
         .whyDisabled = needsAnotherLayer},
    };
}

} // namespace scarp
