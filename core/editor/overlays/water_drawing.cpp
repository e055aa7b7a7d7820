#include "core/editor/overlays/water_drawing.h"

#include "core/shading/pattern.h"

namespace scarp {
namespace {

/// Pixels under the foam at which the water gets a shade darker.
constexpr std::array shadeDepths = {0, 3, 7, 12, 18, 26, 36, 48, 62, 80, 104};

/// The bands of colour at one x, from the top down: a far crest, foam, and the shades.
struct WaterColumn {
    struct Band {
        double top = 0;
        Color color;
    };

    double x = 0;
    std::vector<Band> bands; ///< the last is only the bottom of the one before
};

bool isUnderground(const Level& level, Point at) {
    return std::ranges::any_of(level.layers, [&](const Layer& layer) {
        return layer.solid && layer.visible && materialAt(layer.chunks, level.layout, toPixel(at));
    });
}

/// Where the surface is inside the ground it has no crest, and the water only fades in below it.
WaterColumn waterColumnAt(const Level& level, double x, const WaterMoment& moment, double foamWidth) {
    const Settings& settings = level.settings;
    const double line = *settings.waterLine;
    const double surface = waterSurfaceAt(settings, x, moment.seconds, moment.ripples);
    const double farCrest = waterSurfaceAt(settings, x + 61, 0.8 * moment.seconds + 5) - settings.waves / 2;
    const bool isOpen = !isUnderground(level, {std::min(x, level.layout.width - 1.0), surface});
    WaterColumn column = {x, {}};
    column.bands.reserve(shadeDepths.size() + 3);
    const auto add = [&](double top, Color color, double alpha) {
        column.bands.push_back(
            {std::clamp<double>(top, 0, level.layout.height), withAlpha(color, static_cast<int>(alpha))});
    };
    add(std::min(farCrest, surface), brightened(settings.water, 150), isOpen ? 70 : 0);
    add(surface, over(rgb(0xffffff, 150), brightened(settings.water, 170)), isOpen ? 235 : 0);
    for (const int depth : shadeDepths) {
        const double sway = 1 - 1.0 * depth / shadeDepths.back(); // of the surface's, so the deep is still
        const double deep = std::sqrt(1.0 * depth / shadeDepths.back());
        const double presence = isOpen ? 1 : std::min(depth / 48.0, 1.0);
        add(line + (surface - line) * sway + foamWidth + depth,
            brightened(settings.water, static_cast<int>(170 - 80 * deep)), (125 + 55 * deep) * presence);
    }
    add(level.layout.height, {}, 0);
    return column;
}

void drawWaves(const Level& level, const Camera& camera, const WaterMoment& moment, DrawList& drawList) {
    const PixelRect visible = intersection(camera.visible().grown(1), level.layout.bounds());
    if (visible.empty()) {
        return;
    }
    const int pitch = std::max(static_cast<int>(4 / camera.zoom), 1);
    const double foamWidth = std::max(1.5, 1 / camera.zoom);
    WaterColumn left = waterColumnAt(level, visible.left - visible.left % pitch, moment, foamWidth);
    while (left.x < visible.right) {
        WaterColumn right =
            waterColumnAt(level, std::min<double>(left.x + pitch, level.layout.width), moment, foamWidth);
        for (std::size_t i = 1; i < left.bands.size(); ++i) {
            const auto& [top, color] = left.bands[i - 1];
            if (color.a > 0 && top < visible.bottom + limits::waves) {
                drawList.fill(std::array{Point{left.x, top}, Point{right.x, right.bands[i - 1].top},
                                         Point{right.x, right.bands[i].top},
                                         Point{left.x, left.bands[i].top}},
                              color);
            }
        }
        left = std::move(right);
    }
}

} // namespace

void drawWater(const Level& level, const Camera& camera, const WaterMoment& moment, DrawList& drawList) {
    const PixelRect bounds = level.layout.bounds();
    const std::optional<int> line = level.settings.waterLine;
    if (!line || *line >= bounds.bottom) {
        return;
    }
    if (level.settings.waves > 0) {
        drawWaves(level, camera, moment, drawList);
        return;
    }
    drawList.fill(PixelRect{0, *line, bounds.right, bounds.bottom}, withAlpha(level.settings.water, 130));
    drawList.line(toPoint({0, *line}), toPoint({bounds.right, *line}), brightened(level.settings.water, 190),
                  DrawList::Weight::Bold);
}

} // namespace scarp
