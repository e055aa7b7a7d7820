#include "core/sdf/flatland/lit_sights.h"

#include "core/sdf/light/light_march.h"

namespace scarp {
namespace {

/// The way in which `distanceAt` rises fastest, if that is on the side of `back`.
template <class DistanceAt>
std::optional<Float2> uphill(const DistanceAt& distanceAt, Float2 point, float apart, Float2 back) {
    const auto rise = [&](Float2 by) { return distanceAt(point + by) - distanceAt(point - by); };
    const Float2 slope = {rise({apart, 0}), rise({0, apart})};
    return dot(slope, back) > 1e-4F ? std::optional(slope * (1 / length(slope))) : std::nullopt;
}

/// Of what a ray has hit. `back` is the way to the eye.
Float2 normalAt(const Scene& scene, LightField& field, Float2 hit, Float2 back) {
    const auto toShapes = [&](Float2 point) { return scene.shapes->nearest(point).distance; };
    if (toShapes(hit) < 0.1F) {
        return uphill(toShapes, hit + back * 0.25F, 0.1F, back).value_or(back);
    }
    if (field.roomAt(hit).ground > 1) { // a wall on the level's edge
        const auto toEdges = [&](Float2 point) {
            const Float2 rest = toFloats(toPoint({field.cells().right, field.cells().bottom})) - point;
            return std::min({point.x, point.y, rest.x, rest.y});
        };
        return uphill(toEdges, hit, 0.1F, back).value_or(back);
    }
    // Close up, the ground is stairs. So its slope is taken again from further off, while there is room.
    const auto toGround = [&](Float2 point) { return field.roomAt(point).ground; };
    Float2 normal = uphill(toGround, hit + back * 0.5F, 0.5F, back).value_or(back);
    for (const float away : {3.0F, 6.0F, 9.0F}) {
        if (toGround(hit + normal * away) > 0.6F * away) {
            normal = uphill(toGround, hit + normal * away, 0.6F * away, back).value_or(normal);
        }
    }
    return normal;
}

/// How much of its own colour the ground shows there in the dark.
float glowAt(LightField& field, Float2 point) {
    const Pixel cell = toPixel({point.x, point.y});
    if (!field.glows() || !field.cells().contains(cell)) {
        return 0;
    }
    constexpr int across = LightField::side;
    const std::vector<std::uint8_t>& glow = field.tileAt({cell.x / across, cell.y / across}).glow.cells;
    return glow.empty() ? 0 : static_cast<float>(glow[cell.y % across * across + cell.x % across]) / 255;
}

} // namespace

void lightSights(Scene& scene, const Viewpoint& view, std::span<Sight> sights) {
    if (!scene.isLit()) {
        return;
    }
    if (!scene.light) {
        scene.light = std::make_shared<LightField>();
    }
    LightField& field = *scene.light;
    field.sync(scene.level, scene.shapes, scene.flashes);
    std::optional<Pixel> tile;
    std::vector<Lamp> lamps; // of that tile, which the next ray most likely ends in too
    for (Sight& sight : sights) {
        if (!sight.distance) {
            continue;
        }
        const Float2 hit = toFloats(sight.end);
        const Float2 back = toFloats((view.at - sight.end) / std::max(*sight.distance, 1e-3));
        const Float2 normal = normalAt(scene, field, hit, back);
        const Float2 before = hit + normal * 1.5F;
        const Pixel under = field.tilesOver(rectOf(toPixel({before.x + 1, before.y + 1}))).origin();
        if (tile != under) {
            tile = under;
            lamps = field.lampsOver(rectOf(under)).front();
        }
        // Ambient light and glow have no direction, so they go by the angle to the eye.
        const LightColor even =
            field.ambient() + lightColorOf(rgb(0xffffff), glowAt(field, hit - back * 0.05F));
        sight.color = litBy(sight.color,
                            even * (0.5F + 0.5F * dot(normal, back)) + lightAt(field, before, lamps, normal));
    }
}

} // namespace scarp
