#include "core/level/edit/scatter.h"

#include "core/base/noise.h"
#include "core/level/objects/references.h"
#include "core/level/objects/roots.h"
#include "core/level/ray.h"

#include <map>

namespace scarp {
namespace {

/// The feet of what stands already, by squares as large as the spacing.
class Feet {
public:
    explicit Feet(int spacing) : spacing_(spacing) {}

    void add(Pixel foot) { squares_.emplace(squareOf(foot), foot); }

    [[nodiscard]] bool leaveRoomAt(Pixel place) const {
        bool isFree = true;
        forEachIn(rectOf(squareOf(place)).grown(1), [&](Pixel square) {
            for (auto [each, end] = squares_.equal_range(square); isFree && each != end; ++each) {
                isFree = length(toPoint(each->second - place)) >= spacing_;
            }
        });
        return isFree;
    }

private:
    [[nodiscard]] Pixel squareOf(Pixel pixel) const { return toPixel(toPoint(pixel) / spacing_); }

    int spacing_;
    std::multimap<Pixel, Pixel> squares_;
};

/// The ground under `mask` that has air beside it, in an order that is random and does not depend on the
/// mask. So a stroke that grows keeps most of what it has strewn.
std::vector<Pixel> shuffledSurface(const Level& level, const Layer& layer, const Mask& mask, int seed) {
    const PixelRect bounds = level.layout.bounds();
    const Mask air = clipToGround(grown(mask, 1, bounds), layer.chunks, level.layout, false);
    const Mask ground = clipToGround(mask, layer.chunks, level.layout, true);
    const Mask surface = without(ground, without(ground, grown(air, 1, bounds)));
    std::vector<Pixel> pixels;
    for (int x = surface.bounds().left; x < surface.bounds().right; ++x) {
        for (const Span span : surface.column(x)) {
            for (int y = span.begin; y < span.end; ++y) {
                pixels.push_back({x, y});
            }
        }
    }
    std::ranges::stable_sort(pixels, {}, [&](Pixel at) { return hashUnit(at.x, at.y, seed); });
    return pixels;
}

/// Out of a layer's ground, which goes on past the level's edges.
Point outwardsAt(const Level& level, const Layer& layer, Pixel pixel) {
    const Layout& layout = level.layout;
    return normalFrom(toPoint(pixel) + Point{0.5, 0.5}, [&](int x, Span rows, const auto& visit) {
        for (int y = rows.begin; y < rows.end; ++y) {
            const Pixel inside = {std::clamp(x, 0, layout.width - 1), std::clamp(y, 0, layout.height - 1)};
            if (materialAt(layer.chunks, layout, inside)) {
                visit(Span{y, y + 1});
            }
        }
    });
}

/// Of an upright object on a surface that faces `outwards`: 0 on top, and 180 on the underside. None if that
/// is not a surface to strew on.
std::optional<double> angleOn(Point outwards, const Scatter& scatter) {
    const double angle = angleOf({-outwards.y, outwards.x});
    constexpr double steepest = 55; // degrees, of a top or an underside
    ScatterOn side = ScatterOn::Sides;
    double straight = std::copysign(90, angle);
    if (std::abs(angle) <= steepest) {
        side = ScatterOn::Top;
        straight = 0;
    } else if (std::abs(angle) >= 180 - steepest) {
        side = ScatterOn::Underside;
        straight = std::copysign(180, angle);
    }
    if (outwards == Point() || (scatter.on != side && scatter.on != ScatterOn::All)) {
        return std::nullopt;
    }
    return std::round(straight + (angle - straight) * scatter.turn) + 0.0; // and never -0
}

/// With its foot a little way into the ground, so that no gap shows under it on a slope.
Object plantedAt(const Level& level, Pixel surface, double angle, const ObjectType& type,
                 const Scatter& scatter) {
    const auto random = [&](int salt) { return hashUnit(surface.x, surface.y, scatter.seed + salt); };
    Object object = instanceOf(type, {});
    const double size = std::max(std::round(20 * (1 + scatter.variation * (2 * random(2) - 1))), 4.0) / 20;
    if (object.sprite) {
        setScale(object, {random(3) < 0.5 ? -size : size, size});
    }
    const Point center =
        toPoint(surface) + Point{0.5, 0.5} - rotated({0, footDepthOf(level, object) - 1.5}, angle);
    object.shape = movedBy(object.shape, Point{std::round(2 * center.x), std::round(2 * center.y)} / 2);
    object.angle = angle;
    object.rooted = true;
    setOverridden(object.own.fields, "rooted", !type.defaults.rooted);
    return object;
}

/// Its centre, or if a pivot or a margin puts that near its foot, half its height above the foot.
Pixel waistOf(const Level& level, const Object& object) {
    const double rise = std::max(boxOf(object.shape).height / 2 - footDepthOf(level, object), 0.0);
    return toPixel(object.center() - rotated({0, rise}, object.angle));
}

} // namespace

Result<> scatterObjects(Level& level, std::size_t layer, const Mask& mask, std::span<const ObjectType> types,
                        const Scatter& scatter) {
    const Layer& ground = level.layers.at(layer);
    Feet feet(scatter.spacing);
    for (const Object& object : level.objects) {
        if (object.rooted && object.layer == ground.id &&
            std::ranges::count(types, object.type, &ObjectType::id) > 0) {
            feet.add(rootOf(level, object));
        }
    }
    for (const Pixel surface : shuffledSurface(level, ground, mask, scatter.seed)) {
        const std::optional<double> angle =
            feet.leaveRoomAt(surface) ? angleOn(outwardsAt(level, ground, surface), scatter) : std::nullopt;
        if (!angle) {
            continue;
        }
        const double pick = hashUnit(surface.x, surface.y, scatter.seed + 1);
        const ObjectType& type = types[static_cast<std::size_t>(pick * static_cast<double>(types.size()))];
        Object object = plantedAt(level, surface, *angle, type, scatter);
        object.layer = ground.id;
        if (!feet.leaveRoomAt(rootOf(level, object)) || isUprooted(level, object) ||
            materialAt(ground.chunks, level.layout, waistOf(level, object))) {
            continue;
        }
        if (level.objects.size() >= limits::objects) {
            return fail("a level can have at most {} objects; use a wider spacing", limits::objects);
        }
        SCARP_TRY(checkExtent(object.shape));
        feet.add(rootOf(level, object));
        object.id = object.name = takeObjectId(level, type.id);
        object.uid = uidOfNew(object);
        setObject(level, level.objects.size(), std::move(object));
    }
    return {};
}

void clearScattered(Level& level, std::size_t layer, const Mask& mask) {
    std::vector<std::string> ids;
    for (const Object& object : level.objects) {
        if (object.rooted && !object.locked && object.layer == level.layers.at(layer).id &&
            (mask.contains(rootOf(level, object)) || mask.contains(toPixel(object.center())))) {
            ids.push_back(object.id);
        }
    }
    removeObjects(level, ids);
}

} // namespace scarp
