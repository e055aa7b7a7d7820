#include "core/formats/image/brush_tip.h"

#include "core/formats/image/art_file.h"
#include "core/terrain/shape.h"

namespace scarp {

Result<Mask> loadTip(const Path& path) {
    constexpr int maxSide = 128;
    const Result<Image> image = loadArt(path);
    SCARP_TRY(image);
    const bool opaque =
        std::all_of(image->pixels.begin(), image->pixels.end(), [](Color color) { return color.a == 255; });
    const auto isLight = [](Color color) { return color.r + color.g + color.b > 382; };
    const Mask tip = maskOver(0, image->width, [&](Mask& mask, int x) {
        for (int y = 0; y < image->height; ++y) {
            const Color color = image->at({x, y});
            if (opaque ? isLight(color) != isLight(image->at({})) : color.a > 127) {
                mask.add({y, y + 1});
            }
        }
    });
    if (tip.bounds().empty()) {
        return fail("{}: no shape shows in it; a brush needs a transparent background, or dark on light, or "
                    "light on dark",
                    path.string());
    }
    return std::max(tip.bounds().width(), tip.bounds().height()) > maxSide ? scaledTip(tip, maxSide) : tip;
}

} // namespace scarp
