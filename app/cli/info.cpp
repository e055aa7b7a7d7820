#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/io/json/json_fields.h"
#include "core/level/coverage.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/tileset.h"
#include "core/level/ground.h"

namespace scarp {
namespace {

std::string infoAsJson(const Level& level) {
    Json::Array layers = describeAll(level.layers, [](const Layer& layer, Json::Object& fields) {
        fields.push_back({"pixels", pixelsIn(layer.chunks)});
    });
    Json::Object info = {{"width", level.layout.width},
                         {"height", level.layout.height},
                         {"chunkSize", level.layout.chunkSize},
                         {"solidPixels", Ground(level).solidPixels()}};
    writeFields(level.settings, info);
    info.push_back({"materials", describeAll(*level.materials)});
    info.push_back(
        {"tilesets", describeAll(tilesetsOf(level), [](const Tileset& tileset, Json::Object& fields) {
             fields.push_back({"count", tileset.count()});
         })});
    info.push_back({"autotiles", describeAll(autoTilesOf(level))});
    info.push_back({"layers", std::move(layers)});
    info.push_back({"objects", level.objects.size()});
    return formatDocument(std::move(info));
}

std::string infoAsText(const Level& level) {
    const Settings& settings = level.settings;
    std::string text =
        fmt::format("size          {} x {} px, in chunks of {}\n"
                    "scale         {} px to a metre\n"
                    "solid pixels  {}\n"
                    "colliders     {}, tolerance {} px\n",
                    level.layout.width, level.layout.height, level.layout.chunkSize, settings.pixelsPerMeter,
                    withCommas(Ground(level).solidPixels()), nameOf(settings.colliders), settings.tolerance);
    for (const Layer& layer : level.layers) {
        text += fmt::format("layer         {}: {}, {}{}, {} filled\n", formatLine(layer.id),
                            nameOf(layer.kind), layer.solid ? "solid" : "scenery",
                            layer.visible ? "" : ", hidden", withCommas(pixelsIn(layer.chunks)));
    }
    for (const Tileset& tileset : tilesetsOf(level)) {
        text += fmt::format("tileset       {}: {} of {} x {} px\n", formatLine(tileset.id),
                            counted(tileset.count(), "tile"), tileset.tile.x, tileset.tile.y);
    }
    for (const AutoTile& autoTile : autoTilesOf(level)) {
        text += fmt::format("auto-tile     {}: {}\n", formatLine(autoTile.id),
                            counted(std::ssize(autoTile.rules), "rule"));
    }
    return text + fmt::format("objects       {}\n", level.objects.size());
}

} // namespace

Result<> run(const InfoArguments& arguments) {
    const Result<OpenedLevel> opened = open(arguments.source);
    SCARP_TRY(opened);
    return writeStandardOutput(arguments.json ? infoAsJson(opened->level) : infoAsText(opened->level));
}

} // namespace scarp
