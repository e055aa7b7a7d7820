#include "core/formats/image/sources.h"

#include "core/formats/image/art_file.h"
#include "core/formats/image/tileset_files.h"
#include "core/io/image/png.h"
#include "core/level/definitions/object_definitions.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/edit/material_edit.h"
#include "core/level/edit/relayout.h"
#include "core/level/edit/source_edits.h"
#include "core/level/edit/tile_edit.h"
#include "core/level/tile_map/map_definitions.h"

#include <functional>
#include <map>
#include <zlib.h>

namespace scarp {
namespace {

/// The palette that an exported mask carries, as text. Empty for any other image.
std::string paletteTextOf(std::string_view bytes) {
    return checkPng(bytes).value_or(PngInfo()).metadata;
}

Result<> reloadLayer(Level& level, std::size_t index, bool keepEdits, std::vector<Notice>& notices,
                     Progress* progress) {
    const LayerSource source = *level.layers[index].source;
    Result<std::string> bytes = readFile(source.art.path);
    SCARP_TRY(bytes);
    ImportOptions options = {source.rule, std::nullopt, level.layout.chunkSize};
    if (!source.mask.path.empty()) {
        options.mask = source.mask.path;
    }
    const Result<OpenedLevel> opened =
        within(source.art.path, importImageFile({source.art.path, std::move(*bytes)}, options, progress));
    SCARP_TRY(opened);
    if (const PixelRect bounds = level.layout.bounds(); enclosing(source.area, bounds) == bounds) {
        const PixelRect grown = enclosing(opened->level.layout.bounds().moved(source.area.origin()), bounds);
        level = withLayout(level, {grown.right, grown.bottom, level.layout.chunkSize}).value_or(level);
    }
    const std::string name = Path(source.art.path).filename().string();
    for (const Notice& notice : opened->notices) {
        notices.push_back({fmt::format("{}: {}", name, notice.text)});
    }
    if (const Layout& image = opened->level.layout;
        image.bounds().moved(source.area.origin()) != source.area) {
        notices.push_back(
            {fmt::format("{} is {} × {} now, and the level {} × {}; nothing in it has moved", name,
                         image.width, image.height, level.layout.width, level.layout.height)});
    }
    Level placed = withLayout(opened->level, level.layout, source.area.origin()).value();
    std::vector<MaterialId> numbers;
    for (const Material& material : *placed.materials) {
        const auto substitute = source.substitutes.find(material.id);
        const bool deleted = !findMaterial(level, material.id) && substitute != source.substitutes.end();
        numbers.push_back(findMaterial(level, deleted ? substitute->second : material.id).value_or(0));
    }
    renumberMaterials(placed, numbers);
    Layer& layer = level.layers[index];
    const Layer old = layer;
    layer.chunks = placed.layers[0].chunks;
    layer.paint = placed.layers[0].paint;
    auto renewed = std::make_shared<LayerSource>(*placed.layers[0].source);
    renewed->substitutes = source.substitutes;
    layer.source = std::move(renewed);
    if (layer.hasTiles()) {
        retile(level, index);
    }
    if (keepEdits) {
        copyEdits(old, layer, level.layout);
        if (layer.hasTiles()) {
            retile(level, index); // an edit may be part of a tile
        }
    }
    return {};
}

Result<> reloadMaterialImage(Level& level, std::size_t index,
                             std::shared_ptr<const Texture> Material::*member) {
    std::vector<Material> materials = *level.materials;
    const std::string path = (materials[index].*member)->source.path;
    const Result<std::shared_ptr<const Texture>> texture = loadTexture(path);
    SCARP_TRY(texture);
    materials[index].*member = *texture;
    SCARP_TRY(within(path, checkEdgeImages(materials[index])));
    setMaterials(level, std::move(materials));
    return {};
}

Result<> reloadTileset(Level& level, Tileset tileset) {
    const std::string path = tileset.sheet->source.path;
    SCARP_TRY(loadSheet(tileset, path));
    return within(path, replaceTileset(level, std::move(tileset)));
}

/// The ids of sprites' new images, by those of the old.
using NewImageIds = std::map<std::string, std::string>;

Result<> replaceSpriteImages(Level& level, const NewImageIds& ids) {
    editSprites(level, [&](std::optional<Sprite>& sprite) {
        if (const auto found = ids.find(sprite->image); found != ids.end()) {
            sprite->image = found->second;
        }
    });
    return checkSprites(level);
}

/// Leaves the sprites as they are, since two files may have swapped their pictures.
Result<> loadNewSpriteImage(Level& level, const SpriteImage& old, NewImageIds& ids) {
    const std::string& path = old.texture->source.path;
    const Result<std::string> id = loadSpriteImage(level, path);
    SCARP_TRY(id);
    Level trial = level;
    SCARP_TRY(within(path, replaceSpriteImages(trial, {{old.id, *id}})));
    ids[old.id] = *id;
    return {};
}

std::vector<SourceFile> listSources(const Level& level, bool includeLocked) {
    std::vector<SourceFile> sources = level.source ? level.source->files : std::vector<SourceFile>();
    for (const Layer& layer : level.layers) {
        if (layer.source && (includeLocked || !layer.locked)) {
            sources.insert(sources.end(), {layer.source->art, layer.source->mask});
        }
    }
    for (const Material& material : *level.materials) {
        for (const auto& [name, member] : materialImages) {
            if (material.*member) {
                sources.push_back((material.*member)->source);
            }
        }
    }
    for (const Tileset& tileset : tilesetsOf(level)) {
        sources.push_back(tileset.sheet->source);
    }
    for (const SpriteImage& image : level.images ? imagesInUse(level) : std::vector<SpriteImage>()) {
        sources.push_back(image.texture->source);
    }
    std::erase_if(sources, [](const SourceFile& source) { return source.path.empty(); });
    return sources;
}

} // namespace

SourceFile sourceOf(const Path& path, std::string_view bytes) {
    return {absoluteOf(path).string(), static_cast<std::uint32_t>(crc32_z(
                                           0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()))};
}

Result<std::shared_ptr<const Texture>> loadTexture(const Path& path, int maxSide) {
    const Result<std::string> bytes = readFile(path);
    SCARP_TRY(bytes);
    Result<Image> image = within(path.string(), decodeArt(*bytes, maxSide));
    SCARP_TRY(image);
    return std::make_shared<const Texture>(Texture{std::move(*image), sourceOf(path, *bytes)});
}

Result<std::string> loadSpriteImage(Level& level, const Path& path) {
    return loadTexture(path, limits::sheet).and_then([&](const std::shared_ptr<const Texture>& texture) {
        return addSpriteImage(level, texture);
    });
}

Result<OpenedLevel> importImageFile(const ImportFile& file, const ImportOptions& options,
                                    Progress* progress) {
    const std::optional<Path>& mask = options.mask;
    const Result<Image> art = decodeArt(file.bytes, limits::imageSide);
    SCARP_TRY(art);
    LayerSource source;
    source.art = sourceOf(file.path, file.bytes);
    source.rule = options.rule;
    source.area = art->bounds();
    Result<Image> shape = Image();
    std::string paletteText = paletteTextOf(file.bytes);
    bool lossy = isLossyArt(file.bytes);
    if (mask) {
        const Result<std::string> maskBytes = within("its mask", readFile(*mask));
        SCARP_TRY(maskBytes);
        shape = within("its mask: " + mask->string(), decodeArt(*maskBytes, limits::imageSide));
        SCARP_TRY(shape);
        source.mask = sourceOf(*mask, *maskBytes);
        paletteText = paletteTextOf(*maskBytes);
        lossy = isLossyArt(*maskBytes);
    }
    const Result<MaskPalette> palette =
        paletteText.empty() ? MaskPalette() : within("its list of materials", parsePalette(paletteText));
    SCARP_TRY(palette);
    beginStage(progress, 0.4, 1);
    const int chunkSize = options.chunkSize.value_or(Layout().chunkSize);
    Result<OpenedLevel> opened = importImage(*art, mask ? &*shape : nullptr, options.rule, chunkSize,
                                             progress, {paletteText.empty() ? nullptr : &*palette, lossy});
    if (opened) {
        opened->level.layers[0].source = std::make_shared<const LayerSource>(std::move(source));
        setEdits(opened->level.layers[0], {});
    }
    return opened;
}

std::vector<SourceFile> sourcesOf(const Level& level) {
    return listSources(level, true);
}

std::vector<SourceFile> reloadableSourcesOf(const Level& level) {
    return listSources(level, false);
}

Result<> checkNotSource(const Level& level, const Path& file) {
    std::vector<SourceFile> sources = sourcesOf(level);
    for (const Tileset& tileset : tilesetsOf(level)) {
        for (const TileImage& image : tileset.images) {
            sources.push_back({(Path(tileset.sheet->source.path) / image.file).string()});
        }
    }
    for (const SourceFile& source : sources) {
        if (isSameFile(file, source.path)) {
            return fail(
                "the output would replace an input, {}, which the level was made from; choose another name",
                source.path);
        }
    }
    return {};
}

std::optional<std::uint32_t> checksumNow(const Path& path) {
    if (std::error_code ignored; is_directory(path, ignored)) {
        return checksumOfFolder(path);
    }
    // A level from elsewhere may name a pipe or a device, which reading would hang on.
    if (std::error_code ignored; !is_regular_file(path, ignored) || file_size(path, ignored) == 0) {
        return std::nullopt;
    }
    const Result<std::string> bytes = readFile(path);
    return bytes ? std::optional(sourceOf(path, *bytes).checksum) : std::nullopt;
}

bool hasChanged(const SourceFile& source) {
    return checksumNow(source.path).value_or(source.checksum) != source.checksum;
}

Level withSourcesReloaded(Level level, bool keepEdits, std::vector<Notice>& notices, Progress* progress) {
    std::set<std::string> gone;
    for (const SourceFile& source : reloadableSourcesOf(level)) {
        if (source.checksum != 0 && !lastWritten(source.path) && gone.insert(source.path).second) {
            notices.push_back(
                {fmt::format("{} is not there any more; the level keeps what it has", source.path)});
        }
    }
    const auto attempt = [&](const std::function<Result<>(Level&)>& reload) {
        Level draft = level;
        if (const Result<> done = reload(draft)) {
            level = std::move(draft);
        } else {
            notices.push_back({.text = done.error().message, .kind = Notice::Kind::Failure});
        }
    };
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        if (const LayerSource* source = level.layers[i].source.get();
            source != nullptr && !level.layers[i].locked &&
            (hasChanged(source->art) || hasChanged(source->mask))) {
            attempt([&](Level& draft) { return reloadLayer(draft, i, keepEdits, notices, progress); });
        }
    }
    for (std::size_t i = 0; i < level.materials->size(); ++i) {
        for (const MaterialImage& slot : materialImages) {
            if (const Texture* image = ((*level.materials)[i].*slot.member).get();
                image != nullptr && hasChanged(image->source)) {
                attempt([&](Level& draft) { return reloadMaterialImage(draft, i, slot.member); });
            }
        }
    }
    for (std::size_t i = 0; i < tilesetsOf(level).size(); ++i) {
        if (const Tileset& tileset = tilesetsOf(level)[i]; hasChanged(tileset.sheet->source)) {
            attempt([&](Level& draft) { return reloadTileset(draft, tileset); });
        }
    }
    NewImageIds ids;
    for (const SpriteImage& image : imagesInUse(level)) {
        if (hasChanged(image.texture->source)) {
            attempt([&](Level& draft) { return loadNewSpriteImage(draft, image, ids); });
        }
    }
    if (!ids.empty()) {
        attempt([&](Level& draft) { return replaceSpriteImages(draft, ids); });
    }
    return level;
}

} // namespace scarp
