#include "core/formats/exporters.h"

#include "core/formats/godot/godot_scene.h"
#include "core/formats/image/image_export.h"
#include "core/formats/tiled/write/tiled_export.h"

namespace scarp {
namespace {

Result<std::string> writeGameJson(const Level& level, const ImageNames& images, std::string_view /*name*/) {
    return formatExport(level, images.layers.empty() ? nullptr : &images);
}

constexpr std::array exporterTable = {
    Exporter{
        .format = ExportFormat::GameJson,
        .description = "JSON",
        .extension = ".json",
        .protectsExtension = false,
        .takesGameOptions = true,
        .write = writeGameJson,
    },
    Exporter{
        .format = ExportFormat::Png,
        .description = "images",
        .extension = ".png",
        .takesPerLayer = true,
        .write = [](const Level& level, const ImageNames&, std::string_view) { return formatArt(level); },
    },
    Exporter{
        .format = ExportFormat::MaskPng,
        .description = "images",
        .extension = ".png",
        .write = [](const Level& level, const ImageNames&, std::string_view) { return formatMask(level); },
    },
    Exporter{
        .format = ExportFormat::Tiled,
        .description = "a Tiled map",
        .extension = ".tmj",
        .needsLayerImages = true,
        .takesTiles = true,
        .write = formatTiledMap,
    },
    Exporter{
        .format = ExportFormat::Godot3,
        .description = "a Godot scene",
        .extension = ".tscn",
        .needsLayerImages = true,
        .write = formatGodotScene,
    },
    Exporter{
        .format = ExportFormat::Godot4,
        .description = "a Godot scene",
        .extension = ".tscn",
        .needsLayerImages = true,
        .write = formatGodotScene,
    },
    Exporter{
        .format = ExportFormat::Tmx,
        .description = "a Tiled map",
        .extension = ".tmx",
        .needsLayerImages = true,
        .write = formatTmxMap,
    },
    Exporter{
        .format = ExportFormat::LightMap,
        .description = "images",
        .extension = ".png",
        .write = [](const Level& level, const ImageNames&,
                    std::string_view) { return formatLightMap(level); },
    },
};
static_assert(exporterTable.size() == namesOf(ExportFormat()).size());

} // namespace

std::span<const Exporter> exporters() {
    return exporterTable;
}

const Exporter& exporterOf(ExportFormat format) {
    return exporterTable[static_cast<std::size_t>(format)];
}

} // namespace scarp
