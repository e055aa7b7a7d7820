#include "core/io/export/export_transform.h"
#include "core/io/export/game_export.h"
#include "core/io/export/layer_columns.h"
#include "core/io/export/layer_paint.h"
#include "core/io/export/object_lists.h"
#include "core/io/image/image_file.h"
#include "core/io/json/id_list.h"
#include "core/io/level_file/definitions_json.h"
#include "core/io/level_file/level_file.h"
#include "core/io/level_file/source_json.h"
#include "core/io/level_file/tile_map_json.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

/// None if there is no folder to look in, or no name.
std::optional<Image> imageOf(const JsonReader& owner, const std::optional<Path>& folder) {
    const JsonReader name = owner["image"];
    if (!folder || !name.present() || !owner.status()) {
        return std::nullopt;
    }
    Image image = name.accept(loadImage(*folder / Path(name.text()).filename()));
    return name.status() ? std::optional(std::move(image)) : std::nullopt;
}

void readGround(const JsonReader& reader, const Level& level, Layer& layer) {
    if (layer.hasTiles() && readTileMap(reader, level, layer)) {
        layer.map->holes = readColumns(reader["holes"], level);
    } else {
        layer.chunks = readColumns(reader["columns"], level);
    }
    if (reader["craters"].present()) {
        layer.craters = readColumns(reader["craters"], level);
        const auto isNumbered = [](MaterialId number) { return number != 0; };
        if (hasMaterialNear(layer.craters, level.layout, level.layout.bounds(), isNumbered)) {
            reader["craters"].refuse("expected ranges of [top, bottom, 0]");
        }
    }
    layer.paint = PaintGrid(level.layout.chunks());
}

void readArt(const JsonReader& reader, const Level& level, const std::optional<Path>& folder, Layer& layer) {
    if (const std::optional<Image> image = imageOf(reader, folder);
        image && image->bounds() != level.layout.bounds()) {
        reader["image"].refuse(
            fmt::format("the image is {}x{}, which is not the level's size", image->width, image->height));
    } else if (image) {
        restorePaint(reader["paint"], *image, level, layer);
    }
}

/// Returns the way back to pixels.
ExportTransform readSettings(const JsonReader& file, Level& level) {
    Settings& settings = level.settings;
    readField(file["yAxis"], level.exporting.yAxis);
    readField(file["units"], level.exporting.units);
    readField(file["colliderKind"], settings.colliders);
    Settings::fields(settings, [&](std::string_view name, auto& field, const FieldInfo& info = {}) {
        if (name != "colliders" && name != "waterLine" && file[name].present()) {
            readField(file[name], field, info);
        }
    });
    const ExportTransform transform = exportTransformOf(level).inverse();
    settings.gravity.y *= transform.sign();
    if (file["sunAngle"].present()) {
        settings.lighting.sunAngle *= transform.sign();
    }
    if (const JsonReader line = file["waterLine"]; line.present() && !line.value()->isNull()) {
        const double row = transform.position({0, line.number({-limits::levelSide, limits::levelSide})}).y;
        settings.waterLine = std::clamp(static_cast<int>(std::lround(row)), 0, limits::levelSide);
    }
    return transform;
}

} // namespace

Result<Level> readExport(const Json& json, const std::optional<Path>& folder) {
    SCARP_TRY(checkVersion(json, 1));
    const JsonReader file = JsonReader(json).ofFile();
    Level level;
    level.layout = {file["pixelWidth"].integer(1, limits::levelSide),
                    file["pixelHeight"].integer(1, limits::levelSide)};
    const ExportTransform toPixels = readSettings(file, level);
    level.materials = std::make_shared<const std::vector<Material>>(readIdList<Material>(
        file["materials"], 1, limits::materials, [&](const JsonReader& reader, Material& material) {
            if (std::optional<Image> image = imageOf(reader, folder)) {
                material.texture = std::make_shared<const Texture>(Texture{std::move(*image), {}});
            }
            readMaterialImages(reader, edgeImages, {}, material);
        }));
    SCARP_TRY(file.status());
    if (file["autotiles"].present() && file["origin"].present()) {
        readField(file["origin"], level.origin, Between{-Level::farthestOrigin, Level::farthestOrigin});
    }
    UnknownFields unknown(level.layout, nullptr);
    readTileDefinitions(file, {}, unknown, level);
    level.layers =
        readIdList<Layer>(file["layers"], 1, limits::layers,
                          [&](const JsonReader& reader, Layer& layer) { readGround(reader, level, layer); });
    SCARP_TRY(file.status());
    SCARP_TRY(finishTileMaps(level));
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        readArt(file["layers"].item(i), level, folder, level.layers[i]);
    }
    SCARP_TRY(file.status());
    SCARP_TRY(readObjectLists(file, toPixels, level));
    toPixels.convertProperties(level);
    SCARP_TRY(checkReferences(level));
    return level;
}

} // namespace scarp
