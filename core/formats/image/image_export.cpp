#include "core/formats/image/image_export.h"

#include "core/base/text.h"
#include "core/formats/common/unique_names.h"
#include "core/formats/image/png_stream.h"
#include "core/formats/image/tileset_files.h"
#include "core/io/image/mask_palette.h"
#include "core/io/image/png.h"
#include "core/io/text/unicode.h"
#include "core/level/definitions/tileset.h"
#include "core/level/ground.h"
#include "core/sdf/light/light_march.h"
#include "core/shading/shade.h"

namespace scarp {
namespace {

Result<> checkSize(const Layout& layout) {
    if (std::max(layout.width, layout.height) > limits::imageSide) {
        return fail("the level is {}x{}, and an image's sides can be at most {} pixels; JSON without images "
                    "has no such limit",
                    layout.width, layout.height, limits::imageSide);
    }
    return {};
}

/// Without what some file system or engine would refuse, or take for more than a name.
std::string asFileName(std::string_view id) {
    std::string name(truncateUtf8(id, 64));
    std::ranges::replace_if(
        name, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0 && c != '-'; }, '_');
    return name;
}

} // namespace

Result<std::string> formatArt(const Level& level) {
    SCARP_TRY(checkSize(level.layout));
    return encodePng(level.layout.bounds(), [&](PixelRect band) { return shade(level, {}, band); });
}

Result<std::string> formatMask(const Level& level) {
    SCARP_TRY(checkSize(level.layout));
    const Ground ground(level);
    const MaskPalette palette = paletteFor(*level.materials);
    const auto draw = [&](PixelRect band) {
        Image image(band.width(), band.height());
        for (int x = 0; x < band.width(); ++x) {
            forEachRun(ground.chunks(), level.layout, x, {band.top, band.bottom},
                       [&](Span rows, std::optional<Surface> surface) {
                           if (surface) {
                               for (int y = rows.begin; y < rows.end; ++y) {
                                   image.at({x, y - band.top}) = palette.colors[materialIdOf(*surface)];
                               }
                           }
                       });
        }
        return image;
    };
    return encodePng(level.layout.bounds(), draw, formatPalette(palette));
}

Result<std::string> formatLightMap(const Level& level) {
    SCARP_TRY(checkSize(level.layout));
    std::vector<VisibleShape> fixed = shapesOf(level).shapes();
    std::erase_if(fixed,
                  [](const VisibleShape& shape) { return shape.compound.base.body != BodyType::Static; });
    const auto shapes = std::make_shared<const ShapeSet>(std::move(fixed));
    LightField field;
    return encodePng(level.layout.bounds(), [&](PixelRect band) {
        field.sync(level, shapes);
        return bakeLight(field, band);
    });
}

ImageNames imageNamesFor(const Path& output, const Level& level, bool textures) {
    ImageNames names;
    UniqueNames taken;
    const auto nameFor = [&](const std::string& id) {
        return fmt::format("{}.{}.png", output.stem().string(), taken.take(asFileName(id)));
    };
    for (const Layer& layer : level.layers) {
        names.layers.push_back(nameFor(layer.id));
    }
    for (const Material& material : *level.materials) {
        names.materials.push_back(textures && material.texture ? nameFor("texture-" + material.id) : "");
    }
    for (const Tileset& tileset : tilesetsOf(level)) {
        names.tilesets.push_back(textures ? nameFor("tileset-" + tileset.id) : "");
    }
    for (const SpriteImage& image : textures ? exportedImages(level) : std::vector<SpriteImage>()) {
        // By its file, since its id changes with its pixels.
        const std::string stem = Path(image.texture->source.path).stem().string();
        names.sprites[image.id] = nameFor("sprite-" + (stem.empty() ? image.id : stem));
    }
    return names;
}

Result<std::vector<OutputFile>> makeImageFiles(const Level& level, const ImageNames& names,
                                               const Path& folder, Progress* progress) {
    std::vector<OutputFile> files;
    for (std::size_t i = 0; i < names.layers.size() && !isCancelled(progress); ++i) {
        beginPart(progress, i, names.layers.size());
        if (names.layers[i].empty()) {
            continue;
        }
        Level alone = level;
        alone.layers = {level.layers[i]};
        alone.layers[0].visible = true;
        alone.layers[0].opacity = 1;
        Result<std::string> art = formatArt(alone);
        SCARP_TRY(art);
        files.push_back({folder / names.layers[i], std::move(*art)});
    }
    for (std::size_t i = 0; i < names.materials.size(); ++i) {
        if (!names.materials[i].empty()) {
            files.push_back({folder / names.materials[i], encodePng((*level.materials)[i].texture->image)});
        }
    }
    for (std::size_t i = 0; i < names.tilesets.size(); ++i) {
        if (!names.tilesets[i].empty()) {
            files.push_back({folder / names.tilesets[i], encodePng(*tilesetsOf(level)[i].picture)});
        }
    }
    for (const auto& [tile, name] : names.tiles) {
        const Tileset& tileset = *tilesetNamed(level, tile.first);
        files.push_back({folder / name, encodePng(cropped(*tileset.picture, tileset.areaOf(tile.second)))});
    }
    for (const auto& [id, name] : names.sprites) {
        files.push_back({folder / name, encodePng(withId(level.images, id)->texture->image)});
    }
    return files;
}

} // namespace scarp
