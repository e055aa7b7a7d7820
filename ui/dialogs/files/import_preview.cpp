#include "ui/dialogs/files/import_preview.h"

#include "core/base/text.h"
#include "core/formats/image/art_file.h"
#include "core/level/ground.h"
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

void markSolids(Level level, Image& picture) {
    for (Layer& layer : level.layers) {
        layer.visible = layer.solid;
    }
    const Image solid = thumbnailOf(level, previewSide);
    const int hatch = 1 + std::max(picture.width, 2 * picture.height) / 200;
    forEachIn(picture.bounds(), [&](Pixel at) {
        const bool onStripe = (at.x + at.y) / hatch % 2 == 0;
        if (onStripe && solid.at(at).a > 0) {
            picture.at(at) = over(rgb(0xff2fd0, 190), picture.at(at));
        }
    });
}

} // namespace

Result<ImportPreview> previewImport(const Path& path, const ImportOptions& options, Progress& progress) {
    const Result<OpenedLevel> opened = openLevel(path, options, &progress);
    SCARP_TRY(opened);
    const Level& level = opened->level;
    const std::int64_t solidPixels = Ground(level).solidPixels();
    ImportPreview preview = {thumbnailOf(level, previewSide),
                             level.settings.sky,
                             fmt::format("{}: {} × {}, with {} solid pixels", path.filename().string(),
                                         level.layout.width, level.layout.height, withCommas(solidPixels)),
                             {},
                             opened->levels,
                             opened->solids,
                             {}};
    if (!opened->solids.empty()) {
        markSolids(level, preview.picture);
        preview.summary +=
            fmt::format(" (hatched), {} layers and {} objects", level.layers.size(), level.objects.size());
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
