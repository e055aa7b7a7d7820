#include "core/io/image/image_ground.h"

#include "core/base/tasks/parallel.h"
#include "core/base/text.h"

namespace scarp {
namespace {

constexpr Color magenta = rgb(0xff00ff);
constexpr Color black = rgb(0x000000);
constexpr Color white = rgb(0xffffff);

/// How far a JPEG moves a channel in the middle of a flat colour.
constexpr int lossyNoise = 24;

/// In the channel in which they differ most. Alpha does not count.
int distanceBetween(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

std::int64_t countNear(const Image& image, Color color, int tolerance) {
    return std::ranges::count_if(image.pixels,
                                 [&](Color pixel) { return distanceBetween(pixel, color) <= tolerance; });
}

/// A JPEG keeps hue at half the resolution of brightness, so a vivid key bleeds further than a grey one.
int lossyToleranceOf(Color key) {
    constexpr int bleed = 72;
    const auto [low, high] = std::minmax({key.r, key.g, key.b});
    return lossyNoise + bleed * (high - low) / 255;
}

bool isBlackAndWhite(const Image& image, bool lossy) {
    const std::int64_t all = std::ssize(image.pixels);
    if (!lossy) {
        return countNear(image, black, 0) + countNear(image, white, 0) == all;
    }
    // Edges ring with greys. A picture that is merely dark has no white, and one with colours is no mask.
    const std::int64_t whites = countNear(image, white, 2 * lossyNoise);
    const auto isGrey = [](Color color) {
        return distanceBetween(color, {color.g, color.g, color.g}) <= lossyNoise;
    };
    return whites > 0 && 100 * (whites + countNear(image, black, 2 * lossyNoise)) >= 95 * all &&
           std::ranges::all_of(image.pixels, isGrey);
}

/// What a SolidRule comes to for one image.
struct AirTest {
    int alphaThreshold = -1;
    std::optional<Color> key;
    int tolerance = 0; ///< of the key

    [[nodiscard]] bool isAir(Color color) const {
        return color.a <= alphaThreshold || (key && distanceBetween(color, *key) <= tolerance);
    }
};

AirTest chooseAirTest(const Image& image, bool lossy, const SolidRule& rule, std::string_view noun,
                      std::vector<Notice>& notices) {
    const std::vector<Color>& pixels = image.pixels;
    const bool hasAlpha =
        std::any_of(pixels.begin(), pixels.end(), [](Color color) { return color.a < 255; });
    if (rule.key) {
        const int tolerance = lossy ? lossyToleranceOf(*rule.key) : 0;
        if (countNear(image, *rule.key, tolerance) == 0) {
            notices.push_back(
                {fmt::format("no pixel of the {} has the key colour {}", noun, formatColor(*rule.key))});
        }
        if (hasAlpha) {
            notices.push_back(
                {fmt::format("--key decides what is empty, so the {}'s transparency does not", noun)});
        }
        return {-1, rule.key, tolerance};
    }
    if (hasAlpha) {
        return {rule.alphaThreshold.value_or(127), std::nullopt};
    }
    if (rule.alphaThreshold.value_or(127) != 127) {
        notices.push_back({fmt::format("the alpha threshold has no effect on this {}", noun)});
    }
    AirTest test;
    Notice outcome = {"all of it is solid", "--key or --mask says what is empty"};
    if (100 * countNear(image, magenta, lossy ? lossyNoise : 0) >= std::ssize(pixels)) {
        test.key = magenta;
        test.tolerance = lossy ? lossyToleranceOf(magenta) : 0;
        outcome = {"magenta is empty", "--key picks another colour"};
    } else if (isBlackAndWhite(image, lossy)) {
        test.key = black;
        test.tolerance = 127;
        outcome = {"white is solid and black is empty", "--invert swaps them"};
    } else if (std::ranges::count(rule.materials, ColorChoice::air, &ColorChoice::material) > 0) {
        outcome = {"only the colours chosen for air are empty"};
    }
    notices.push_back({fmt::format("the {} has no transparency, so {}{}", noun, outcome.text,
                                   rule.invert ? " (and inverting has reversed this)" : ""),
                       outcome.option});
    return test;
}

/// Decides what the solid pixels are made of.
class MaterialColors {
public:
    /// Colours that are off by up to `tolerance` in each channel count too, as a mask's soft edges are.
    explicit MaterialColors(int tolerance) : tolerance_(tolerance) {}

    /// The earlier of two equal colours wins. No material is air.
    void add(Color color, std::optional<MaterialId> material) { entries_.emplace_back(color, material); }

    [[nodiscard]] std::optional<MaterialId> materialOf(Color color) const {
        std::optional<MaterialId> material = 0;
        int nearest = tolerance_ + 1;
        for (const auto& [known, meaning] : entries_) {
            const int distance = distanceBetween(known, color);
            if (distance < nearest) {
                nearest = distance;
                material = meaning;
            }
        }
        return material;
    }

private:
    int tolerance_;
    std::vector<std::pair<Color, std::optional<MaterialId>>> entries_;
};

bool hasColor(const Image& image, Color color, int tolerance) {
    return std::ranges::any_of(
        image.pixels, [&](Color pixel) { return pixel.a > 0 && distanceBetween(pixel, color) <= tolerance; });
}

Result<MaterialColors> chooseMaterialColors(const Image& shape, bool isMask, const SolidRule& rule,
                                            ImageOrigin origin, ImageLevel& made) {
    const MaskPalette* palette = origin.palette;
    const int noise = origin.lossy ? lossyNoise : 0;
    MaterialColors colors(isMask || palette != nullptr ? 80 : noise);
    for (const auto& [color, material] : rule.materials) {
        const Result<MaterialId> id = findMaterial(made.level, material);
        if (!id && material != ColorChoice::air) {
            return fail("the choice for {}: {}", formatColor(color), id.error().message);
        }
        if (!hasColor(shape, color, noise)) {
            made.notices.push_back({fmt::format("no pixel has the colour {}, which was to be {}",
                                                formatColor(color), material)});
        }
        colors.add(color, id ? std::optional(*id) : std::nullopt);
    }
    if (palette != nullptr) {
        for (std::size_t i = 0; i < palette->colors.size(); ++i) {
            colors.add(palette->colors[i], static_cast<MaterialId>(i));
        }
    }
    if (!isMask || palette != nullptr) {
        return colors;
    }
    for (const auto& [color, material] : hedgewarsColors()) {
        if (std::ranges::count(rule.materials, color, &ColorChoice::color) == 0 && color != rule.key &&
            hasColor(shape, color, noise)) {
            colors.add(color, findMaterial(made.level, material).value());
            made.notices.push_back(
                {fmt::format("the mask's {} is {}, as in Hedgewars", formatColor(color), material),
                 "--material picks another"});
        }
    }
    return colors;
}

} // namespace

std::vector<ColorChoice> hedgewarsColors() {
    return {{rgb(0xff0000), "steel"}, {rgb(0x0000ff), "ice"}, {rgb(0x00ff00), "rubber"}};
}

Result<ImageLevel> levelFromImage(const Image& art, const Image* mask, const SolidRule& rule, int chunkSize,
                                  Progress* progress, ImageOrigin origin) {
    if (mask != nullptr && mask->bounds() != art.bounds()) {
        return fail("the image is {}x{}, but its mask is {}x{}", art.width, art.height, mask->width,
                    mask->height);
    }
    const Layout layout = {art.width, art.height, chunkSize};
    Result<Level> level = newLevel(layout);
    SCARP_TRY(level);
    ImageLevel made = {std::move(*level)};
    const Image& shape = mask != nullptr ? *mask : art;
    const MaskPalette* palette = origin.palette;
    const AirTest test =
        (palette != nullptr || origin.isGames) && !rule.key
            ? AirTest{rule.alphaThreshold.value_or(127), std::nullopt}
            : chooseAirTest(shape, origin.lossy, rule, mask != nullptr ? "mask" : "image", made.notices);
    if (palette != nullptr) {
        setMaterials(made.level, palette->materials);
    }
    const Result<MaterialColors> colors = chooseMaterialColors(shape, mask != nullptr, rule, origin, made);
    SCARP_TRY(colors);
    const bool hasArt = mask != nullptr || palette == nullptr;

    std::atomic<std::int64_t> leftOut = 0; // pixels of art
    const int columns = layout.chunks().width();
    std::vector<std::pair<ChunkPtr, PaintGrid::Ptr>> parts(layout.chunks().area());
    parallelFor(
        parts.size(), 16,
        [&](std::size_t index) {
            const ChunkCoord at = {static_cast<int>(index) % columns, static_cast<int>(index) / columns};
            const PixelRect area = intersection(layout.squareOf(at), layout.bounds());
            ChunkBuilder builder(chunkSize);
            Paint paint(chunkSize);
            const Color* shapePixels = &shape.at(area.origin());
            const Color* artPixels = &art.at(area.origin());
            const std::ptrdiff_t stride = art.width;
            int leftOutHere = 0;
            for (int x = 0; x < area.width(); ++x) {
                for (int y = 0; y < area.height(); ++y) {
                    const Color shapeColor = shapePixels[y * stride + x];
                    const Color color = artPixels[y * stride + x];
                    const bool air = test.isAir(shapeColor);
                    const bool solid = rule.invert ? air : !air;
                    const std::optional<MaterialId> material =
                        solid ? colors->materialOf(shapeColor) : std::nullopt;
                    if (!material) {
                        if (mask != nullptr && color.a > 127 && color != magenta) {
                            ++leftOutHere;
                        }
                        continue;
                    }
                    builder.add(y, y + 1, *material);
                    // Where the art itself shows nothing, the material does.
                    if (hasArt && color.a > 0 && (mask != nullptr || !air)) {
                        paint.at({x, y}) = {color.r, color.g, color.b, 255};
                    }
                }
                builder.endColumn();
            }
            leftOut += leftOutHere;
            parts[index] = {std::move(builder).finish(),
                            paint.isBlank() ? nullptr : std::make_shared<const Paint>(std::move(paint))};
        },
        progress);

    Layer& layer = made.level.layers.front();
    const auto part = [&](ChunkCoord at) -> const auto& {
        return parts[at.y * columns + at.x];
    };
    layer.chunks = layer.chunks.updated(
        layout.chunks(), [&](ChunkCoord at, const Chunk*) { return std::optional(part(at).first); });
    layer.paint = layer.paint.updated(
        layout.chunks(), [&](ChunkCoord at, const Paint*) { return std::optional(part(at).second); });
    if (leftOut > 0) {
        made.notices.push_back({fmt::format("{} pixels of the image lie outside the mask, and are left out",
                                            withCommas(leftOut))});
    }
    if (layer.chunks == ChunkGrid()) {
        made.notices.push_back({"no pixel is solid, so the level is empty"});
    }
    return made;
}

} // namespace scarp
