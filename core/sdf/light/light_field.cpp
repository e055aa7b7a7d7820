#include "core/sdf/light/light_field.h"

#include "core/base/tasks/parallel.h"
#include "core/level/objects/keys.h"
#include "core/level/objects/roots.h"
#include "core/shading/shade.h"

#include <utility>

namespace scarp {
namespace {

template <class T>
std::size_t digestOfBytes(const std::vector<T>& items) {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)});
}

/// The cells that any of a box is in, and one more all round.
PixelRect cellsRound(const Rectangle& box, int step) {
    return enclosing(rectOf(toPixel(box.corner / step)), rectOf(toPixel((box.corner + box.size()) / step)))
        .grown(1);
}

/// To the middles of a tile's cells, and of the first of the next.
float distanceToTile(Float2 point, Pixel tile) {
    const Float2 middle = toFloats(toPoint(Occupancy::cellsOf(tile).origin()) + Point{32.5, 32.5});
    return length(Float2{std::max(std::abs(point.x - middle.x) - 32, 0.0F),
                         std::max(std::abs(point.y - middle.y) - 32, 0.0F)});
}

bool showSameLayers(const Level& a, const Level& b) {
    return std::ranges::equal(a.layers, b.layers, [](const Layer& one, const Layer& other) {
        return one.visible == other.visible && one.id == other.id;
    });
}

bool isOnHiddenLayer(const Level& level, const Object& object) {
    return std::ranges::any_of(
        level.layers, [&](const Layer& layer) { return !layer.visible && layer.id == object.layer; });
}

void keepBrightest(std::vector<Lamp>& lamps, Pixel tile) {
    if (lamps.size() > LightField::maxLamps) {
        std::ranges::stable_sort(lamps, std::greater<>(), [&](const Lamp& lamp) {
            return (lamp.color.r + lamp.color.g + lamp.color.b) *
                   falloffOf(lamp, distanceToTile(lamp.at, tile));
        });
        lamps.resize(LightField::maxLamps);
    }
}

} // namespace

std::optional<std::vector<PixelRect>> LightField::sync(const Level& level,
                                                       const std::shared_ptr<const ShapeSet>& shapes,
                                                       std::span<const Lamp> flashes, int step) {
    const ChunkGrid oldGround = ground_.chunks();
    const GlowSources oldGlow = std::exchange(glow_, glowSourcesOf(level));
    const bool afresh = std::exchange(step_, step) != step || level.layout != ground_.layout() ||
                        glow_.materials != oldGlow.materials || glow_.layers.size() != oldGlow.layers.size();
    ground_.sync(level);
    cells_ = Sampling{step}.texelsOver(level.layout.bounds());
    syncLamps(level, afresh);
    flashes_.clear();
    for (const Lamp& flash : flashes) {
        flashes_.push_back(inCells(flash, step));
    }
    if (afresh || held_ > maxTiles) {
        const PixelRect all = tilesOver(cells_);
        across_ = all.width();
        tiles_.clear();
        tiles_.resize(static_cast<std::size_t>(all.area()));
        held_ = 0;
    }
    if (afresh) {
        shapes_.reset();
    }
    std::vector<PixelRect> changes = syncShapes(shapes);
    if (afresh) {
        return std::nullopt;
    }

    const std::size_t ofShapes = changes.size();
    const auto note = [&](ChunkCoord at, const Chunk* was, const Chunk* now) {
        if (const PixelRect pixels = changedPixels(was, now); !pixels.empty()) {
            changes.push_back(Sampling{step}.texelsOver(pixels.moved(level.layout.originOf(at))));
        }
    };
    ground_.chunks().forEachChangeSince(oldGround, note);
    for (std::size_t i = 0; i < glow_.layers.size(); ++i) {
        glow_.layers[i].forEachChangeSince(oldGlow.layers[i], note);
    }
    for (std::size_t i = 0; i < changes.size(); ++i) {
        changes[i] = changes[i].grown(Occupancy::reach);
        forEachIn(tilesOver(changes[i]), [&](Pixel at) {
            if (Tile* tile = slotOf(at).get()) {
                (i < ofShapes ? tile->shapes : tile->ground).reset();
            }
        });
    }
    return changes;
}

void LightField::syncLamps(const Level& level, bool afresh) {
    sun_ = sunOf(level.settings.lighting);
    ambient_ = lightColorOf(level.settings.lighting.ambient);
    const Level old = std::exchange(level_, level);
    if (!afresh && level.objects == old.objects && showSameLayers(level, old) &&
        (!hasRootedLamps_ || haveSameFooting(level, old))) {
        return;
    }
    lamps_.clear();
    hasRootedLamps_ = false;
    for (const std::size_t index : level.objects.withKey(keyOf(KeyKind::Light, ""))) {
        const Object& object = level.objects[index];
        hasRootedLamps_ = hasRootedLamps_ || object.rooted;
        if (object.kind == ObjectKind::Light && object.visible && object.light.strength > 0 &&
            !isOnHiddenLayer(level, object) && !isUprooted(level, object)) {
            lamps_.push_back(
                inCells(lampOf(object.light, object.center(), object.angle, object.color), step_));
        }
    }
}

/// Returns the cells of those that have come or gone. One that has moved has done both.
std::vector<PixelRect> LightField::syncShapes(const std::shared_ptr<const ShapeSet>& shapes) {
    if (std::exchange(shapes_, shapes) == shapes) {
        return {};
    }
    const std::vector<Caster> old = std::exchange(casters_, {});
    std::vector<Primitive> primitives;
    std::vector<Float2> corners;
    for (std::size_t i = 0; i < shapes->shapes().size(); ++i) {
        const Compound& compound = shapes->shapes()[i].compound;
        const PixelRect cells = intersection(cellsRound(compound.bounds(), step_), cells_);
        if (compound.base.visible && compound.base.body != BodyType::Sensor && !cells.empty()) {
            primitives.clear();
            corners.clear();
            addPrimitives(compound, primitives, corners);
            casters_.push_back({31 * digestOfBytes(primitives) + digestOfBytes(corners), cells, i});
        }
    }
    std::ranges::sort(casters_, {}, &Caster::digest);
    std::vector<Caster> differing;
    std::ranges::set_symmetric_difference(old, casters_, std::back_inserter(differing), {}, &Caster::digest,
                                          &Caster::digest);
    std::vector<PixelRect> changes(differing.size());
    std::ranges::transform(differing, changes.begin(), &Caster::cells);
    return changes;
}

PixelRect LightField::tilesOver(PixelRect cells) const {
    const auto tileOf = [&](int cell, int count) { return std::clamp(cell, 0, count - 1) / side; };
    return {tileOf(cells.left - 1, cells_.right), tileOf(cells.top - 1, cells_.bottom),
            tileOf(cells.right, cells_.right) + 1, tileOf(cells.bottom, cells_.bottom) + 1};
}

/// Returns whether the tile lacks anything.
bool LightField::beginBuilding(Pixel tile) {
    std::unique_ptr<Tile>& slot = slotOf(tile);
    if (!slot) {
        slot = std::make_unique<Tile>();
        ++held_;
    } else if (slot->ground && slot->shapes) {
        return false;
    }
    slot->stamp = ++built_;
    return true;
}

void LightField::build(Pixel at, Tile& tile) const {
    if (!tile.ground) {
        Occupancy occupancy(ground_.layout(), step_, at);
        occupancy.fill(ground_);
        tile.ground = occupancy.distances();
        tile.glow = glowOf(glow_, ground_.layout(), step_, at, occupancy);
    }
    if (!tile.shapes) {
        Occupancy occupancy(ground_.layout(), step_, at);
        const PixelRect near = Occupancy::cellsOf(at).grown(Occupancy::reach);
        for (const Caster& caster : casters_) {
            if (!intersection(caster.cells, near).empty()) {
                occupancy.fill(shapes_->shapes()[caster.shape].compound);
            }
        }
        tile.shapes = occupancy.distances();
    }
}

void LightField::need(std::span<const Pixel> tiles) {
    std::vector<Pixel> lacking;
    for (const Pixel tile : tiles) {
        if (beginBuilding(tile)) {
            lacking.push_back(tile);
        }
    }
    parallelFor(lacking.size(), 16, [&](std::size_t i) { build(lacking[i], *slotOf(lacking[i])); });
}

const LightField::Tile& LightField::tileAt(Pixel tile) {
    if (beginBuilding(tile)) {
        build(tile, *slotOf(tile));
    }
    return *slotOf(tile);
}

LightField::Room LightField::roomAt(Float2 point) {
    const Pixel last = {cells_.right - 1, cells_.bottom - 1};
    const float x = std::clamp(point.x - 0.5F, 0.0F, static_cast<float>(last.x));
    const float y = std::clamp(point.y - 0.5F, 0.0F, static_cast<float>(last.y));
    const Pixel first = {static_cast<int>(x), static_cast<int>(y)};
    const Float2 past = Float2{x, y} - toFloats(toPoint(first));
    Room room;
    const auto add = [&](Pixel cell, float weight) {
        if (weight > 0) {
            const Tile& tile = tileAt({cell.x / side, cell.y / side});
            const int index = cell.y % side * side + cell.x % side;
            room.ground += weight / Occupancy::unit * static_cast<float>((*tile.ground)[index]);
            room.shapes += weight / Occupancy::unit * static_cast<float>((*tile.shapes)[index]);
        }
    };
    add(first, (1 - past.x) * (1 - past.y));
    add(first + Pixel{1, 0}, past.x * (1 - past.y));
    add(first + Pixel{0, 1}, (1 - past.x) * past.y);
    add(first + Pixel{1, 1}, past.x * past.y);
    return room;
}

std::vector<std::vector<Lamp>> LightField::lampsOver(PixelRect tiles) {
    std::vector<std::vector<Lamp>> lists(static_cast<std::size_t>(tiles.area()));
    const auto listOf = [&](Pixel tile) -> std::vector<Lamp>& {
        return lists[(tile.y - tiles.top) * tiles.width() + tile.x - tiles.left];
    };
    const PixelRect cells = {tiles.left * side, tiles.top * side, tiles.right * side, tiles.bottom * side};
    const auto addAll = [&](const std::vector<Lamp>& lamps) {
        for (const Lamp& lamp : lamps) {
            const PixelRect reach =
                rectOf(toPixel({lamp.at.x, lamp.at.y})).grown(static_cast<int>(lamp.range) + 2);
            forEachIn(intersection(reach, cells).empty() ? PixelRect()
                                                         : intersection(tilesOver(reach), tiles),
                      [&](Pixel tile) {
                          if (distanceToTile(lamp.at, tile) < lamp.range) {
                              listOf(tile).push_back(lamp);
                          }
                      });
        }
    };
    addAll(lamps_);
    addAll(flashes_);
    if (glows()) {
        std::vector<Pixel> near;
        forEachIn(tilesOver(cells.grown(static_cast<int>(glow_.longestRange()) / step_ + Occupancy::reach)),
                  [&](Pixel tile) { near.push_back(tile); });
        need(near);
        for (const Pixel tile : near) {
            addAll(tileAt(tile).glow.lamps);
        }
    }
    forEachIn(tiles, [&](Pixel tile) { keepBrightest(listOf(tile), tile); });
    return lists;
}

} // namespace scarp
