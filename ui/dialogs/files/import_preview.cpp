#include "ui/dialogs/files/import_preview.h"

#include "core/base/text.h"
#include "core/formats/image/art_file.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/ground.h"
#include "core/level/tile_map/cells.h"
#include "core/shading/shade.h"

#include <map>

namespace scarp {
namespace {

constexpr int previewSide = 720;

std::vector<Color> commonColors(const Image& mask) {
    constexpr std::size_t maxColors = 6;
    std::map<std::uint32_t, std::int64_t> counts;
    const std::size_t stride = mask.pixels.size() / 200'000 | 1;
    for (std::size_t i = 0; i < mask.pixels.size(); i += stride) {
        const Color color = mask.pixels[i];
        counts[color.r << 16 | color.g << 8 | color.b] += color.a > 127 ? 1 : 0;
    }
    std::vector<Color> colors;
    while (colors.size() < maxColors) {
        const auto top = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        if (top->second * 2000 * static_cast<std::int64_t>(stride) < std::ssize(mask.pixels)) {
            break;
        }
        colors.push_back(rgb(top->first));
        top->second = 0;
    }
    return colors;
}

std::optional<ImportRole> roleOfBehaviours(const Level& level, const MapCell& cell) {
    const AutoTile* terrain = autoTileNamed(level, cell.terrain);
    TileBehaviour behaviour = terrain != nullptr ? terrain->behaviour : TileBehaviour::None;
    for (const PlacedTile& tile : cell.tiles) {
        behaviour = std::max(behaviour, tilesetNamed(level, tile.tileset)->settingsOf(tile.tile).behaviour);
    }
    if (behaviour == TileBehaviour::None) {
        return std::nullopt;
    }
    return behaviour == TileBehaviour::Ladder ? ImportRole::Ladder : ImportRole::Hazard;
}

std::optional<ImportRole> roleOfGroundAt(const Level& level, const Ground& ground, Pixel pixel) {
    if (const std::optional<Surface> surface = ground.surfaceAt(pixel)) {
        return isOneWay(level, *surface) ? ImportRole::OneWay : ImportRole::Solid;
    }
    std::optional<ImportRole> role;
    for (const Layer& layer : level.layers) {
        if (layer.map && !role) {
            role = roleOfBehaviours(level,
                                    mapCellAt(layer.map->cells, gridOf(level, layer).cellAt(toPoint(pixel))));
        }
    }
    return role;
}

void markRoles(const Level& level, Image& picture) {
    const int step = (std::max(level.layout.width, level.layout.height) + previewSide - 1) / previewSide;
    const Ground ground(level);
    forEachIn(picture.bounds(), [&](Pixel at) {
        const Pixel pixel = {std::min(at.x * step + step / 2, level.layout.width - 1),
                             std::min(at.y * step + step / 2, level.layout.height - 1)};
        if (const std::optional<ImportRole> role = roleOfGroundAt(level, ground, pixel)) {
            picture.at(at) =
                over(withAlpha(colorOf(*role), role == ImportRole::Solid ? 130 : 210), picture.at(at));
        }
    });
    for (const Object& object : level.objects) {
        ImportRole role = object.body == BodyType::Static ? ImportRole::Solid : ImportRole::Actor;
        role = roleOf(object) == PlayRole::Ladder ? ImportRole::Ladder : role;
        role = roleOf(object) == PlayRole::Hazard ? ImportRole::Hazard : role;
        const Rectangle box = boxOf(object.shape);
        const PixelRect area = intersection(
            enclosing(rectOf(toPixel(box.corner / step)), rectOf(toPixel((box.corner + box.size()) / step))),
            picture.bounds());
        for (const PixelRect side : {PixelRect{area.left, area.top, area.right, area.top + 1},
                                     PixelRect{area.left, area.bottom - 1, area.right, area.bottom},
                                     PixelRect{area.left, area.top, area.left + 1, area.bottom},
                                     PixelRect{area.right - 1, area.top, area.right, area.bottom}}) {
            forEachIn(object.kind != ObjectKind::Decoration ? intersection(side, area) : PixelRect(),
                      [&](Pixel at) { picture.at(at) = colorOf(role); });
        }
    }
}

} // namespace

Color colorOf(ImportRole role) {
    constexpr std::array colors = {rgb(0xff2fd0), rgb(0x3fa9ff), rgb(0xffd23f), rgb(0xff4530),
                                   rgb(0x8a93a3), rgb(0x52e08a), rgb(0x8a93a3)};
    return colors[static_cast<std::size_t>(role)];
}

Result<ImportPreview> previewImport(const Path& path, const ImportOptions& options, Progress& progress) {
    const Result<OpenedLevel> opened = openLevel(path, options, &progress, UnknownNames::Ignore);
    SCARP_TRY(opened);
    const Level& level = opened->level;
    const std::int64_t solidPixels = Ground(level).solidPixels();
    ImportPreview preview = {thumbnailOf(level, previewSide),
                             level.settings.sky,
                             fmt::format("{}: {} × {}, with {} solid pixels", path.filename().string(),
                                         level.layout.width, level.layout.height, withCommas(solidPixels)),
                             {},
                             opened->levels,
                             opened->roles,
                             {}};
    if (!opened->roles.empty()) {
        markRoles(level, preview.picture);
        preview.summary +=
            fmt::format(", {} layers and {} objects", level.layers.size(), level.objects.size());
    }
    for (const Notice& notice : opened->notices) {
        preview.notices.push_back(notice.text);
    }
    for (const std::string& omission : opened->omissions) {
        preview.notices.push_back("not carried over: " + omission);
    }
    if (!options.mask) {
        return preview;
    }
    if (const Result<Image> mask = loadArt(*options.mask)) {
        preview.maskColors = commonColors(*mask);
        preview.allSolid = solidPixels == level.layout.bounds().area();
    }
    return preview;
}

} // namespace scarp
