#include "core/io/export/game_export.h"

#include "core/colliders/baked.h"
#include "core/io/export/export_transform.h"
#include "core/io/export/layer_cells.h"
#include "core/io/export/layer_columns.h"
#include "core/io/export/layer_paint.h"
#include "core/io/export/object_lists.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/definitions_json.h"
#include "core/io/level_file/source_json.h"
#include "core/io/level_file/tile_map_json.h"
#include "core/io/level_file/tile_rows.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/object_definitions.h"
#include "core/level/walls.h"

namespace scarp {
namespace {

Json::Object boxFields(const ExportTransform& transform, PixelRect rect) {
    const Point corner = transform.cornerOf(toPoint(rect.origin()), rect.height());
    return {{"x", corner.x},
            {"y", corner.y},
            {"width", transform.length(rect.width())},
            {"height", transform.length(rect.height())}};
}

Json::Array colliderList(const Level& level, const ExportTransform& transform, const BakedColliders& baked) {
    Json::Array lines;
    const auto add = [&](const char* type, Surface surface, Json::Object geometry) {
        geometry.insert(geometry.begin(), {{"type", type},
                                           {"layer", layerOf(level, surface).id},
                                           {"material", materialOf(level, surface).id}});
        if (isOneWay(level, surface)) {
            geometry.push_back({"oneWay", true});
        }
        lines.emplace_back(Json::Line{formatLine(std::move(geometry))});
    };
    for (const Chain& chain : baked.chains) {
        Json::Object geometry = {{"loop", chain.loop}, {"points", transform.polygon(pointsOf(chain.points))}};
        if (!chain.loop) {
            // Flipping y reverses the chain.
            const Pixel before = transform.flipHeight ? chain.after : chain.before;
            const Pixel after = transform.flipHeight ? chain.before : chain.after;
            geometry.push_back({"before", toJson(transform.position(toPoint(before)))});
            geometry.push_back({"after", toJson(transform.position(toPoint(after)))});
        }
        add("chain", chain.surface, std::move(geometry));
    }
    for (const Box& box : baked.boxes) {
        add("box", box.surface, boxFields(transform, box.rect));
    }
    for (const ConvexPolygon& polygon : baked.polygons) {
        add("polygon", polygon.surface, {{"points", transform.polygon(pointsOf(polygon.points()))}});
    }
    return lines;
}

void addImage(Json::Object& fields, const std::string& name) {
    if (!name.empty()) {
        fields.push_back({"image", name});
    }
}

/// Without what only the editor has a use for. A sheet has its key applied, so that an engine can use it as
/// it is.
void addDefinitions(Level level, const ImageNames* images, Json::Object& file) {
    std::vector<Tileset> tilesets = listOf(tilesetsOf(level));
    for (Tileset& tileset : tilesets) {
        tileset.sheet = std::make_shared<const Texture>(Texture{*tileset.picture, {}});
        tileset.uid = tileset.unknown = "";
    }
    std::vector<AutoTile> autoTiles = listOf(autoTilesOf(level));
    for (AutoTile& autoTile : autoTiles) {
        autoTile.uid = autoTile.unknown = "";
    }
    setTilesets(level, std::move(tilesets));
    setAutoTiles(level, std::move(autoTiles));
    if (level.autoTiles) { // whose picks go by it
        file.push_back({"origin", toJson(level.origin)});
    }
    file.push_back({"tilesets", writeTilesets(level, {}, [&](const Tileset& tileset, Json::Object& fields) {
                        fields.push_back({"columns", tileset.columns()});
                        fields.push_back({"count", tileset.count()});
                        if (images != nullptr) {
                            addImage(fields, images->tilesets[&tileset - level.tilesets->data()]);
                        }
                    })});
    file.push_back({"autotiles", writeAutoTiles(level)});
}

} // namespace

std::vector<SpriteImage> exportedImages(Level level) {
    level.prefabs = nullptr;
    return imagesInUse(level);
}

Result<std::string> formatExport(Level level, const ImageNames* images) {
    const Settings& settings = level.settings;
    const ExportTransform transform = exportTransformOf(level);
    transform.convertProperties(level);
    editProperties(level, [](Property& property) { property.rules.key.clear(); });
    const Result<BakedColliders> baked = bakeColliders(level);
    SCARP_TRY(baked);
    Json::Array walls;
    for (const PixelRect wall : wallsOf(level)) {
        walls.emplace_back(boxFields(transform, wall));
    }
    Json::Object file = {
        {"format", "scarp-export"},
        {"version", 1},
        {"width", transform.length(level.layout.width)},
        {"height", transform.length(level.layout.height)},
        {"pixelsPerMeter", settings.pixelsPerMeter},
        {"yAxis", toJson(level.exporting.yAxis)},
        {"units", toJson(level.exporting.units)},
        {"gravity", toJson(Point{settings.gravity.x, transform.sign() * settings.gravity.y})},
        {"pixelWidth", level.layout.width},
        {"pixelHeight", level.layout.height},
        {"colliderKind", toJson(settings.colliders)},
        {"tolerance", settings.tolerance},
        {"sky", toJson(settings.sky)},
        {"borders", toJson(settings.borders)},
        {"walls", std::move(walls)},
        {"waterLine",
         settings.waterLine ? Json(transform.position(toPoint({0, *settings.waterLine})).y) : Json()},
        {"water", toJson(settings.water)},
        {"buoyancy", settings.buoyancy},
        {"waterDensity", settings.waterDensity},
        {"shelter", settings.shelter},
        {"properties", toJson(settings.properties)}};
    if (settings.waves > 0) {
        file.push_back({"waves", settings.waves});
    }
    if (hasLight(level)) {
        Lighting lighting = settings.lighting;
        lighting.sunAngle *= transform.sign();
        writeAllFields(lighting, file);
    }
    const auto addTexture = [&](const Material& material, Json::Object& fields) {
        if (material.texture) {
            fields.push_back({"texture", Path(material.texture->source.path).filename().string()});
        }
        if (images != nullptr) {
            addImage(fields, images->materials[&material - level.materials->data()]);
        }
        for (const auto& [name, member] : edgeImages) {
            if (material.*member) {
                fields.push_back({name, writeTexture({(material.*member)->image, {}}, {})});
            }
        }
    };
    const auto addContents = [&](const Layer& layer, Json::Object& fields) {
        if (images != nullptr) {
            addImage(fields, images->layers[&layer - level.layers.data()]);
            fields.push_back({"paint", writePaintSquares(level, layer)});
        }
        if (layer.hasTiles()) {
            fields.push_back({"tiles", writeTileRows(level, layer)});
        }
        if (layer.map) {
            fields.push_back({"cells", writeDrawnTiles(level, layer)});
            fields.push_back({"holes", writeColumns(level.layout, layer.map->holes)});
            writeTileMap(level, layer, fields);
        }
        if (layer.craters != ChunkGrid()) {
            fields.push_back({"craters", writeColumns(level.layout, layer.craters)});
        }
        fields.push_back({"columns", writeColumns(level.layout, layer.chunks)});
    };
    file.push_back({"materials", describeAll(*level.materials, addTexture)});
    addDefinitions(level, images, file);
    file.push_back({"layers", describeAll(level.layers, addContents)});
    writeObjectLists(level, transform, images, file);
    file.push_back({"colliders", colliderList(level, transform, *baked)});
    return formatDocument(std::move(file));
}

} // namespace scarp
