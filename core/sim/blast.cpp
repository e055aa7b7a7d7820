#include "core/sim/blast.h"

#include "core/level/edit/craters.h"
#include "core/level/edit/edit.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/edit/tint.h"
#include "core/level/tile_map/map_edit.h"
#include "core/shading/trim.h"
#include "core/sim/shadow.h"

namespace scarp {
namespace {

/// Of what a blast takes whole.
TileGrid damageGridOf(const Level& level, const Layer& layer) {
    return {level.layout, layer.hasTiles() && layer.damage == Damage::Cells ? layer.cell : 1};
}

/// What a blast takes from a layer, air included.
Mask craterIn(const Level& level, const Layer& layer, const Crater& crater) {
    const TileGrid grid = damageGridOf(level, layer);
    const auto reach = [&](double hardness) {
        return grid.snapped(crater.pixels(hardness, level.layout.bounds()));
    };
    const auto resists = [&](MaterialId id) {
        const Material& material = (*level.materials)[id];
        return material.hardness != 1 || material.indestructible;
    };
    Mask widest = reach(1);
    if (crater.takesAll || !hasMaterialNear(layer.chunks, level.layout, widest.bounds(), resists)) {
        return widest;
    }
    std::vector<std::optional<Mask>> reaches(level.materials->size()); // made when a material is first met
    const Mask kept = maskOver(widest.bounds().left, widest.bounds().right, [&](Mask& mask, int x) {
        const auto spare = [&](Span run, std::optional<MaterialId> id) {
            if (!id || !resists(*id)) {
                return;
            }
            const Material& material = (*level.materials)[*id];
            std::optional<Mask>& taken = reaches[*id];
            if (!taken) {
                taken = material.indestructible ? Mask() : reach(material.hardness);
            }
            mask.addWithout(run, *taken, x);
        };
        for (const Span span : widest.column(x)) {
            forEachRun(layer.chunks, level.layout, x, span, spare);
        }
    });
    return without(widest, grid.cell > 1 ? grid.pixelsOf(grid.cellsTouching(kept)) : kept);
}

/// The pixels of `area` but for `hole`, whose material `counts`.
Mask groundWithin(const Level& level, const Layer& layer, const Mask& area,
                  const std::function<bool(MaterialId)>& counts, const Mask& hole) {
    return maskOver(area.bounds().left, area.bounds().right, [&](Mask& mask, int x) {
        for (const Span span : area.column(x)) {
            forEachRun(layer.chunks, level.layout, x, span, [&](Span run, std::optional<MaterialId> id) {
                if (id && counts(*id)) {
                    mask.addWithout(run, hole, x);
                }
            });
        }
    });
}

/// For each layer that can give shelter, its hard ground in `area` that the blast leaves.
std::vector<Mask> hardGroundLeft(const Level& level, const Crater& crater, const Mask& area) {
    std::vector<Mask> walls;
    for (const Layer& layer : level.layers) {
        if (!layer.solid || layer.filter.oneWay) {
            continue;
        }
        const Mask taken = layer.destructible ? craterIn(level, layer, crater) : Mask();
        const auto isHard = [&](MaterialId id) {
            const Material& material = (*level.materials)[id];
            return !layer.destructible || material.indestructible || material.hardness > 1;
        };
        walls.push_back(groundWithin(level, layer, area, isHard, taken));
    }
    return walls;
}

/// A shot lands on a collider, which may be a pixel or two inside the wall. Its blast comes from just
/// outside.
Pixel eyeOfBlast(std::span<const Mask> walls, Point center) {
    Pixel eye = toPixel(center + Point{0.5, 0.5});
    double gap = 3;
    forEachIn(rectOf(eye).grown(3), [&](Pixel corner) {
        const auto covers = [&](const Mask& wall) {
            return wall.contains(corner) || wall.contains(corner - Pixel{1, 0}) ||
                   wall.contains(corner - Pixel{0, 1}) || wall.contains(corner - Pixel{1, 1});
        };
        if (length(toPoint(corner) - center) < gap && std::ranges::none_of(walls, covers)) {
            eye = corner;
            gap = length(toPoint(corner) - center);
        }
    });
    return eye;
}

struct Shelter {
    std::vector<Mask> walls;
    Mask shadow;
};

Shelter findShelter(const Level& level, const Crater& crater, double reach) {
    if (!level.settings.shelter || crater.takesAll) {
        return {};
    }
    const Mask area = rasterize(Circle{crater.circle.center, reach}, level.layout.bounds());
    std::vector<Mask> walls = hardGroundLeft(level, crater, area);
    Mask shadow = shadowOf(walls, eyeOfBlast(walls, crater.circle.center), area);
    return {std::move(walls), std::move(shadow)};
}

/// The layer whose ground says what a blast leaves of this one.
std::size_t groundOf(const Level& level, std::size_t index) {
    const Layer& layer = level.layers[index];
    return findFollowed(level, layer).value_or(findSolidUnder(level, layer).value_or(index));
}

/// The indestructible ground within `reach` that is more than `depth` from its surface. With soot all over,
/// that would look like a crater.
Mask insideOfIndestructible(const Level& level, const Layer& layer, Circle reach, double depth) {
    const auto stays = [&](MaterialId id) { return (*level.materials)[id].indestructible; };
    const PixelRect box =
        intersection(rectOf(toPixel(reach.center))
                         .grown(static_cast<int>(std::min<double>(reach.radius, limits::levelSide)) + 1),
                     level.layout.bounds());
    if (!hasMaterialNear(layer.chunks, level.layout, box, stays)) {
        return {};
    }
    const Mask area = rasterize(reach, level.layout.bounds());
    const Mask hard = groundWithin(level, layer, area, stays, {});
    return without(hard, grown(without(area, hard), static_cast<int>(std::ceil(depth)), area.bounds()));
}

void scorchGround(Level& level, const Level& before, const Crater& crater, double width) {
    const PixelRect bounds = level.layout.bounds();
    const Circle outer = {crater.circle.center, crater.circle.radius + width};
    auto [walls, spared] = findShelter(before, crater, outer.radius);
    for (const Mask& wall : walls) {
        spared = without(spared, wall);
    }

    std::vector<Mask> rings;
    if (crater.shape) {
        const Mask hole = crater.pixels(1, bounds);
        for (int gap = static_cast<int>(std::ceil(width)); gap >= 0; --gap) {
            rings.push_back(grown(hole, gap, bounds));
        }
    }
    const Tint soot = {rgb(0x1a100a), TintMode::Blend, 0.5, width / outer.radius};
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        if (level.layers[i].chunks == before.layers[i].chunks) {
            continue;
        }
        const Mask clean =
            joined(spared, insideOfIndestructible(level, level.layers[groundOf(level, i)], outer, width));
        if (crater.shape) {
            tintRings(level, i, rings, soot, clean);
        } else {
            tintTerrain(level, i, outer, bounds, soot, clean);
        }
    }
}

bool reaches(const Crater& crater, const Level& level, std::size_t index) {
    if (crater.layer) {
        return groundOf(level, index) == groundOf(level, *crater.layer);
    }
    const Layer& layer = level.layers[index];
    return (layer.solid || layer.parallax == Point{1, 1}) && layer.destructible &&
           level.layers[groundOf(level, index)].destructible;
}

} // namespace

Mask shelterFrom(const Level& level, Circle circle, double reach) {
    return findShelter(level, {circle}, reach).shadow;
}

void damageLayer(Level& level, std::size_t layer, const Mask& pixels) {
    const Layer& target = level.layers.at(layer);
    if (!target.map) {
        editTerrain(level, layer, pixels, Ink::erase());
    } else if (target.damage == Damage::Pixels) {
        chipTiles(level, layer, pixels);
    } else {
        eraseCells(level, layer, withLargeTiles(level, target, gridOf(level, target).cellsUnder(pixels)));
    }
}

void blast(Level& level, Circle circle) {
    level = withCrater(level, {circle}, 0);
}

Level withCrater(const Level& before, const Crater& crater, double scorch) {
    Level level = before;
    const Mask shelter = findShelter(level, crater, crater.circle.radius + 1).shadow;
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        if (!reaches(crater, before, i)) {
            continue;
        }
        const Layer& ground = before.layers[groundOf(before, i)];
        Mask hole = craterIn(before, ground, crater);
        if (!shelter.bounds().empty()) {
            hole = without(hole, damageGridOf(before, ground).snapped(shelter));
        }
        damageLayer(level, i, hole);
        keepTrimOffHole(level, i, before.layers[i].chunks, hole);
        addCrater(level, i, before.layers[i].chunks, hole);
    }
    if (scorch > 0) {
        scorchGround(level, before, crater, scorch);
    }
    return level;
}

} // namespace scarp
