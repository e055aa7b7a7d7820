#include "core/io/image_import.h"

#include "core/base/parallel.h"

namespace scarp {
namespace {

constexpr Color magenta = rgb(0xff00ff);
constexpr Color black = rgb(0x000000);
constexpr Color white = rgb(0xffffff);

/// A SolidRule, settled for one image.
struct AirTest {
    int alphaThreshold = -1;
    std::optional<Color> key;

    [[nodiscard]] bool isAir(Color color) const {
        return color.a <= alphaThreshold || Color{color.r, color.g, color.b, 255} == key;
    }
};

AirTest chooseTest(const Image& image, const SolidRule& rule, std::string_view noun,
                   std::vector<std::string>& notices) {
    const std::vector<Color>& pixels = image.pixels;
    const bool hasAlpha =
        std::any_of(pixels.begin(), pixels.end(), [](Color color) { return color.a < 255; });
    if (rule.key) {
        if (std::none_of(pixels.begin(), pixels.end(), [&](Color color) {
                return AirTest{-1, rule.key}.isAir(color);
            })) {
            notices.push_back(
                fmt::format("no pixel of the {} has the key colour {}", noun, formatColor(*rule.key)));
        }
        if (hasAlpha) {
            notices.push_back(
                fmt::format("--key decides what is empty, so the {}'s transparency does not", noun));
        }
        return {-1, rule.key};
    }
    if (hasAlpha) {
        return {rule.alphaThreshold.value_or(127), std::nullopt};
    }
    if (rule.alphaThreshold.value_or(127) != 127) {
        notices.push_back(fmt::format("the alpha threshold has no effect on this {}", noun));
    }
    AirTest test;
    std::string_view outcome = "all of it is solid; --key or --mask says what is empty";
    if (100 * std::count(pixels.begin(), pixels.end(), magenta) >= std::ssize(pixels)) {
        test.key = magenta;
        outcome = "magenta is empty; --key picks another colour";
    } else if (std::all_of(pixels.begin(), pixels.end(),
                           [](Color color) { return color == black || color == white; })) {
        test.key = black;
        outcome = "white is solid and black is empty; --invert swaps them";
    }
    notices.push_back(fmt::format("the {} has no transparency, so {}{}", noun, outcome,
                                  rule.invert ? " (and --invert has reversed this)" : ""));
    return test;
}

} // namespace

Result<Opened> importImage(const Image& art, const Image* mask, const SolidRule& rule, int chunkSize,
                           Progress* progress) {
    if (mask != nullptr && mask->bounds() != art.bounds()) {
        return fail("the image is {}x{}, but its mask is {}x{}", art.width, art.height, mask->width,
                    mask->height);
    }
    const Layout layout = {art.width, art.height, chunkSize};
    Result<Level> level = newLevel(layout);
    SCARP_TRY(level);
    Opened opened = {std::move(*level), {}, true};
    const Image& shape = mask != nullptr ? *mask : art;
    const AirTest test = chooseTest(shape, rule, mask != nullptr ? "mask" : "image", opened.notices);

    const int across = layout.chunks().width();
    std::vector<std::pair<ChunkPtr, PaintGrid::Ptr>> parts(layout.chunks().area());
    parallelFor(
        parts.size(), 16,
        [&](std::size_t index) {
            const ChunkCoord at = {static_cast<int>(index) % across, static_cast<int>(index) / across};
            const PixelRect area = intersection(layout.squareOf(at), layout.bounds());
            ChunkBuilder builder(chunkSize);
            Paint paint(chunkSize);
            for (int x = 0; x < area.width(); ++x) {
                for (int y = 0; y < area.height(); ++y) {
                    const Pixel pixel = area.origin() + Pixel{x, y};
                    const bool air = test.isAir(shape.at(pixel));
                    if (air != rule.invert) {
                        continue;
                    }
                    builder.add(y, y + 1, 0);
                    // Where the art itself shows nothing, the material does.
                    if (const Color color = art.at(pixel); color.a > 0 && (mask != nullptr || !air)) {
                        paint.at({x, y}) = {color.r, color.g, color.b, 255};
                    }
                }
                builder.endColumn();
            }
            parts[index] = {std::move(builder).finish(),
                            paint.isBlank() ? nullptr : std::make_shared<const Paint>(std::move(paint))};
        },
        progress);

    Layer& layer = opened.level.layers.front();
    const auto part = [&](ChunkCoord at) -> const auto& {
        return parts[at.y * across + at.x];
    };
    layer.chunks = layer.chunks.updated(
        layout.chunks(), [&](ChunkCoord at, const Chunk*) { return std::optional(part(at).first); });
    layer.paint = layer.paint.updated(
        layout.chunks(), [&](ChunkCoord at, const Paint*) { return std::optional(part(at).second); });
    if (layer.chunks == ChunkGrid()) {
        opened.notices.emplace_back("no pixel is solid, so the level is empty");
    }
    return opened;
}

} // namespace scarp
