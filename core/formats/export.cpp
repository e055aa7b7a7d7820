#include "core/formats/export.h"

#include "core/base/text.h"
#include "core/formats/exporters.h"
#include "core/formats/godot/godot_joints.h"
#include "core/formats/godot/godot_scene.h"
#include "core/formats/godot/godot_tiles.h"
#include "core/formats/image/image_export.h"
#include "core/formats/image/sources.h"
#include "core/formats/image/sprite_painting.h"
#include "core/formats/tiled/write/sprite_tiles.h"
#include "core/formats/tiled/write/tile_export.h"
#include "core/level/objects/references.h"

#include <fmt/ranges.h>
#include <set>

namespace scarp {
namespace {

constexpr std::string_view namePlaceholder = "{name}";

bool isLayersOnly(const ExportSettings& settings) {
    return exporterOf(settings.format).takesPerLayer && settings.perLayer;
}

/// Whether what is at the file's path is a JSON export, or has the very same bytes.
bool replacesAnExport(const OutputFile& file) {
    constexpr std::string_view heading = "{\n  \"format\": \"scarp-export\"";
    std::error_code ignored;
    if (!is_regular_file(file.path, ignored)) {
        return false;
    }
    return readFileStart(file.path, heading.size()) == heading ||
           readFileStart(file.path, file.bytes.size() + 1) == file.bytes;
}

/// As near to the level as its export format can hold.
Level levelForFormat(const Level& level) {
    return writesTiles(level.exporting) ? withSpritesAsTiles(level) : level;
}

/// What is left for the layers' images, or is added to them.
Result<Level> levelForImages(const Level& level) {
    const ExportFormat format = level.exporting.format;
    if (writesTiles(level.exporting)) {
        return withoutTiledTiles(level);
    }
    if (format == ExportFormat::Godot4) {
        return withoutGodotTiles(level);
    }
    return format == ExportFormat::Png || format == ExportFormat::Tiled ? withSpritesPainted(level) : level;
}

/// None if the settings ask for no images.
ImageNames imagesFor(const Level& level, const Path& output) {
    const ExportSettings& settings = level.exporting;
    const Exporter& exporter = exporterOf(settings.format);
    if (exporter.takesGameOptions && settings.images) {
        return imageNamesFor(output, level, true);
    }
    if (settings.format == ExportFormat::Godot3 || settings.format == ExportFormat::Godot4) {
        return godotImageNames(level, imageNamesFor(output, level, true));
    }
    if (writesTiles(settings)) {
        return tiledImageNames(level, output);
    }
    if (exporter.needsLayerImages || isLayersOnly(settings)) {
        return imageNamesFor(output, level, false);
    }
    return {};
}

} // namespace

Result<std::vector<OutputFile>> makeExport(const Level& original, const Path& output, Progress* progress) {
    SCARP_TRY(checkReferences(original));
    if (isStream(output) && filesOfExport(original, output) != std::vector{output}) {
        return fail("this export is several files, so it cannot go to {}", output.string());
    }
    const Level level = levelForFormat(original);
    const ImageNames images = imagesFor(level, output);
    const Result<Level> shown = levelForImages(level);
    SCARP_TRY(shown);
    Result<std::vector<OutputFile>> imageFiles =
        makeImageFiles(*shown, images, output.parent_path(), progress);
    SCARP_TRY(imageFiles);
    std::vector<OutputFile> files = std::move(*imageFiles);
    if (!isLayersOnly(level.exporting)) {
        Result<std::string> bytes = exporterOf(level.exporting.format)
                                        .write(level.exporting.format == ExportFormat::Png ? *shown : level,
                                               images, output.stem().string());
        SCARP_TRY(bytes);
        files.push_back({output, std::move(*bytes)});
    }
    for (const OutputFile& file : files) {
        SCARP_TRY(checkNotSource(original, file.path));
    }
    return files;
}

std::vector<Path> filesOfExport(const Level& level, const Path& output) {
    const ImageNames images = imagesFor(levelForFormat(level), output);
    std::vector<Path> files;
    if (!isLayersOnly(level.exporting)) {
        files.push_back(output);
    }
    for (const std::vector<std::string>& names : {images.layers, images.materials, images.tilesets}) {
        for (const std::string& name : names) {
            if (!name.empty()) {
                files.push_back(output.parent_path() / name);
            }
        }
    }
    for (const auto& [tile, name] : images.tiles) {
        files.push_back(output.parent_path() / name);
    }
    for (const auto& [id, name] : images.sprites) {
        files.push_back(output.parent_path() / name);
    }
    return files;
}

bool leavesArtOut(const Level& level) {
    const bool hasArt =
        std::ranges::any_of(level.layers, [](const Layer& layer) { return layer.paint != PaintGrid(); }) ||
        std::ranges::any_of(*level.materials,
                            [](const Material& material) { return material.texture != nullptr; });
    return hasArt && exporterOf(level.exporting.format).takesGameOptions && !level.exporting.images;
}

std::string exportLosses(const Level& level) {
    const ExportFormat format = level.exporting.format;
    if (format == ExportFormat::Tiled || format == ExportFormat::Tmx) {
        std::vector<std::string> losses =
            writesTiles(level.exporting) ? listChippedTiles(level) : std::vector<std::string>();
        if (!level.joints.empty()) {
            losses.emplace_back("a Tiled map has no joints, so they are left out");
        }
        return fmt::format("{}", fmt::join(losses, "; "));
    }
    std::set<std::string_view> lacks;
    if (format == ExportFormat::Godot3 || format == ExportFormat::Godot4) {
        for (const Joint& joint : level.joints) {
            std::ranges::copy(godotLacks(joint, format == ExportFormat::Godot4),
                              std::inserter(lacks, lacks.end()));
        }
    }
    return lacks.empty() ? ""
                         : fmt::format("Godot lacks these, which are only in the joints' metadata: {}",
                                       fmt::join(lacks, "; "));
}

bool followsTheLevel(const ExportSettings& settings) {
    return settings.path.find(namePlaceholder) != std::string::npos;
}

std::optional<ExportFormat> formatByName(const Path& output, ExportFormat preferred) {
    const std::string extension = lowerCase(output.extension().string());
    if (extension == exporterOf(preferred).extension) {
        return preferred;
    }
    for (const Exporter& exporter : exporters()) {
        if (extension == exporter.extension) {
            return exporter.format;
        }
    }
    return std::nullopt;
}

Result<Path> storedTarget(const ExportSettings& settings, const Path& levelFile) {
    std::string path = settings.path;
    if (const std::size_t at = path.rfind(namePlaceholder); at != std::string::npos) {
        path.replace(at, namePlaceholder.size(), levelFile.empty() ? "level" : levelFile.stem().string());
    }
    if (path.empty()) {
        return fail("the level has no export path");
    }
    if (formatByName(path, settings.format) != settings.format || path.find('\0') != std::string::npos) {
        return fail("the level's export path {} is not the name of a {} file", formatLine(path),
                    exporterOf(settings.format).extension);
    }
    return absoluteOf(levelFile.parent_path() / path);
}

std::string asStored(const Path& output, const Path& levelFile) {
    if (levelFile.empty()) {
        return absoluteOf(output).generic_string();
    }
    Path path = absoluteOf(output).lexically_proximate(absoluteOf(levelFile).parent_path());
    if (path.stem() == levelFile.stem()) {
        path.replace_filename(std::string(namePlaceholder) + path.extension().string());
    }
    return path.generic_string();
}

bool needsConsent(std::span<const OutputFile> files, const Path& levelFile) {
    const bool wasExported = replacesAnExport(files.back());
    return std::ranges::any_of(files, [&](const OutputFile& file) {
        return !isWithin(file.path, levelFile.parent_path()) || (!wasExported && lastWritten(file.path));
    });
}

} // namespace scarp
