#include "core/formats/pictures.h"

#include "core/base/text.h"
#include "core/formats/unique_names.h"
#include "core/io/mask_palette.h"
#include "core/io/png.h"
#include "core/level/ground.h"
#include "core/level/shade.h"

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
    std::size_t size = std::min<std::size_t>(id.size(), 64);
    while (size < id.size() && size > 0 && (id[size] & 0xc0) == 0x80) {
        --size; // not within a character
    }
    std::string name(id.substr(0, size));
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
                           for (int y = rows.begin; surface && y < rows.end; ++y) {
                               image.at({x, y - band.top}) = palette.colors[*surface % limits::materials];
                           }
                       });
        }
        return image;
    };
    return encodePng(level.layout.bounds(), draw, formatPalette(palette));
}

Result<Pictures> picturesBeside(const Path& output, const Level& level, bool textures, Progress* progress) {
    Pictures pictures;
    UniqueNames taken;
    const auto add = [&](const std::string& id, std::string bytes) {
        std::string name = fmt::format("{}.{}.png", output.stem().string(), taken.take(asFileName(id)));
        pictures.files.push_back({output.parent_path() / name, std::move(bytes)});
        return name;
    };
    for (const Layer& layer : level.layers) {
        beginPart(progress, pictures.files.size(), level.layers.size());
        if (isCancelled(progress)) {
            return fail("cancelled");
        }
        Level alone = level;
        alone.layers = {layer};
        alone.layers[0].visible = true;
        alone.layers[0].opacity = 1;
        Result<std::string> art = formatArt(alone);
        SCARP_TRY(art);
        pictures.names.layers.push_back(add(layer.id, std::move(*art)));
    }
    for (const Material& material : *level.materials) {
        pictures.names.materials.push_back(
            textures && material.texture ? add("texture-" + material.id, encodePng(material.texture->image))
                                         : "");
    }
    return pictures;
}

} // namespace scarp
