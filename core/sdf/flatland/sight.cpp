#include "core/sdf/flatland/sight.h"

#include "core/level/edit/linked_layers.h"
#include "core/level/walls.h"
#include "core/shading/shade.h"

#include <limits>
#include <numbers>

namespace scarp {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// How far a ray goes before it is past a box for good.
double lastWithin(const Rectangle& box, Point from, Point direction) {
    const auto along = [](double low, double size, double start, double step) {
        const double farSide = step > 0 ? low + size : low;
        return step == 0 ? never : (farSide - start) / step;
    };
    return std::min(along(box.corner.x, box.width, from.x, direction.x),
                    along(box.corner.y, box.height, from.y, direction.y));
}

/// For an eye between the walls.
double distanceToBorder(const Level& level, Point from, Point direction) {
    const Borders borders = level.settings.borders;
    if (!hasSideWalls(borders)) {
        return never;
    }
    const double top = hasCeiling(borders) ? 0 : -limits::coordinate;
    const double bottom = hasFloor(borders) ? level.layout.height : limits::coordinate;
    return std::max(lastWithin({{0, top}, 1.0 * level.layout.width, bottom - top}, from, direction), 0.0);
}

/// Only the layers that give the ground its looks.
Level groundArt(Level level) {
    const Level all = level;
    std::erase_if(level.layers,
                  [&](const Layer& layer) { return !layer.solid && !findSolidUnder(all, layer); });
    return level;
}

Color heatOf(int steps) {
    constexpr std::array stops = {rgb(0x14204a), rgb(0x2aa198), rgb(0xf0e27a), rgb(0xff5d3d), rgb(0xffffff)};
    const double place =
        std::clamp((std::log2(std::max(steps, 1)) - 2) / 1.5, 0.0, stops.size() - 1.001); // 4 to 256
    const auto low = static_cast<std::size_t>(place);
    return over(withAlpha(stops[low + 1], static_cast<int>(255 * (place - std::floor(place)))), stops[low]);
}

} // namespace

Fan aim(const Scene& scene, const Viewpoint& view) {
    const Layout& layout = scene.level.layout;
    Fan fan = {view.at, view.lens.stepLimit, std::vector<Ray>(view.lens.rays)};
    for (int i = 0; i < view.lens.rays; ++i) {
        const Point direction = directionOf(view.angleOf(i));
        const double ground = lastWithin({{}, 1.0 * layout.width, 1.0 * layout.height}, view.at, direction);
        const double shapes =
            scene.shapes->shapes().empty() ? 0 : lastWithin(scene.shapes->bounds(), view.at, direction);
        fan.rays[i].direction = toFloats(direction);
        fan.rays[i].range = static_cast<float>(std::min({std::max({ground, shapes, 0.0}), view.lens.range,
                                                         distanceToBorder(scene.level, view.at, direction)}));
    }
    return fan;
}

std::vector<Sight> sightsOf(const Scene& scene, const Viewpoint& view, const Fan& marched) {
    const Level art = groundArt(scene.level);
    std::vector<Sight> sights(marched.rays.size());
    for (std::size_t i = 0; i < sights.size(); ++i) {
        const Ray& ray = marched.rays[i];
        const Point direction = {ray.direction.x, ray.direction.y};
        Sight& sight = sights[i];
        sight = {std::nullopt, view.at + direction * std::min(ray.travelled, ray.range), "", ray.steps,
                 view.lens.background};
        if (ray.state == Ray::OnGround) {
            const Pixel pixel = marched.base() + ray.pixel;
            const Surface surface = scene.field.ground().surfaceAt(pixel).value();
            sight.distance = ray.travelled;
            sight.hit = layerOf(scene.level, surface).id;
            sight.color = over(shade(art, {}, rectOf(pixel)).at({}), materialOf(scene.level, surface).color);
        } else if (ray.state >= Ray::OnShape) {
            sight.distance = ray.travelled;
            sight.hit = scene.shapes->idOf(ray.state - Ray::OnShape);
            sight.color = scene.shapes->colorAt(ray.state - Ray::OnShape, sight.end);
        } else if (const double border = distanceToBorder(scene.level, view.at, direction);
                   ray.state == Ray::OutOfRange && border <= view.lens.range) {
            sight = {border, view.at + direction * border, "border", ray.steps, rgb(0x8d9db0)};
        }
    }
    return sights;
}

Color fogged(const Sight& sight, const Lens& lens) {
    const double kept = sight.distance ? std::exp(-lens.fogDensity * *sight.distance / 100) : 1;
    return over(withAlpha(sight.color, static_cast<int>(std::lround(255 * kept))), lens.fog);
}

Projection::Projection(const Lens& lens, StripStyle style) {
    constexpr double widestFlat = 140; // degrees
    if (style == StripStyle::Depth && lens.fieldOfView <= widestFlat) {
        angle_ = lens.fieldOfView * std::numbers::pi / 180;
    }
}

double Projection::shareAt(double place) const {
    return angle_ == 0 ? place : 0.5 + std::atan((2 * place - 1) * std::tan(angle_ / 2)) / angle_;
}

double Projection::placeOf(double share) const {
    return angle_ == 0 ? share : 0.5 + std::tan((share - 0.5) * angle_) / std::tan(angle_ / 2) / 2;
}

double Projection::depthAt(double place) const {
    return std::cos((shareAt(place) - 0.5) * angle_);
}

Image stripOf(std::span<const Sight> sights, const Lens& lens, StripStyle style, int height) {
    constexpr double fullHeightAt = 20; // pixels ahead
    const Projection projection(lens, style);
    Image strip(std::min(static_cast<int>(sights.size()), limits::imageSide), height, lens.background);
    for (int x = 0; x < strip.width; ++x) {
        const double place = (x + 0.5) / strip.width;
        const auto ray =
            static_cast<std::size_t>(projection.shareAt(place) * static_cast<double>(sights.size()));
        const Sight& sight = sights[ray];
        const Color color = style == StripStyle::Heat ? heatOf(sight.steps) : fogged(sight, lens);
        const double ahead = sight.distance.value_or(never) * projection.depthAt(place);
        const double tall =
            style == StripStyle::Depth ? height * fullHeightAt / std::max(ahead, fullHeightAt) : height;
        for (int y = static_cast<int>((height - tall) / 2); y < (height + tall) / 2; ++y) {
            const double covered = std::clamp(tall / 2 + 0.5 - std::abs(y + 0.5 - height / 2.0), 0.0, 1.0);
            strip.at({x, y}) = over(withAlpha(color, static_cast<int>(255 * covered)), lens.background);
        }
    }
    return strip;
}

} // namespace scarp
