#include "core/api/core/default_floats.h"
#include "core/api/core/state.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/ray.h"
#include "core/level/walls.h"
#include "core/shading/tile_art.h"
#include "core/sim/blast.h"

#include <cstring>

namespace scarp {
namespace {

/// False for NaN too, on which <= could trap.
bool isSane(double number) {
    return std::islessequal(std::abs(number), limits::coordinate);
}

bool isSane(Vec2 point) {
    return isSane(point.x) && isSane(point.y);
}

template <class List>
bool holds(const List& list, int index) {
    return index >= 0 && index < std::ssize(list);
}

Point fromPublic(Vec2 point) {
    return {point.x, point.y};
}

/// Makes `level` the terrain's, and returns true, unless it is the same or has too many cells.
bool commit(Terrain::State& state, Level level) {
    if (level == state.level()) {
        return false;
    }
    TerrainSnapshot next = {std::move(level), state.snapshot()->facts, state.ground()};
    next.ground.sync(next.level);
    if (!checkColliderBudget(next.ground, next.level.settings.colliders)) {
        return false;
    }
    state.slot->snapshot = std::make_shared<const TerrainSnapshot>(std::move(next));
    return true;
}

/// With no material, it erases.
bool edit(Terrain::State& state, const Shape& shape, int layer, std::optional<int> material) {
    const DefaultFloats floats;
    Level level = state.level();
    if (!holds(level.layers, layer) || !holds(*level.materials, material.value_or(0))) {
        return false;
    }
    const Mask mask = rasterize(shape, level.layout.bounds());
    if (material) {
        fillLinked(level, layer, mask, {.material = static_cast<MaterialId>(*material)});
    } else {
        eraseLinked(level, layer, mask);
    }
    return commit(state, std::move(level));
}

/// A game may draw a hidden layer by itself.
Level withAllVisible(Level level) {
    for (Layer& layer : level.layers) {
        layer.visible = true;
    }
    return level;
}

} // namespace

int Terrain::width() const {
    return state_->level().layout.width;
}

int Terrain::height() const {
    return state_->level().layout.height;
}

double Terrain::pixelsPerMeter() const {
    return state_->level().settings.pixelsPerMeter;
}

Vec2 Terrain::gravity() const {
    return toPublic(state_->level().settings.gravity);
}

std::optional<int> Terrain::waterLine() const {
    return state_->level().settings.waterLine;
}

std::vector<Area> Terrain::walls() const {
    return allToPublic(wallsOf(state_->level()));
}

const std::vector<MaterialInfo>& Terrain::materials() const {
    return state_->facts().materials;
}

const std::vector<LayerInfo>& Terrain::layers() const {
    return state_->facts().layers;
}

const std::vector<ObjectInfo>& Terrain::objects() const {
    return state_->facts().objects;
}

const PropertyMap& Terrain::properties() const {
    return state_->facts().properties;
}

const Fields& Terrain::fields() const {
    return state_->facts().fields;
}

const std::vector<PathInfo>& Terrain::paths() const {
    return state_->facts().paths;
}

const std::vector<JointInfo>& Terrain::joints() const {
    return state_->facts().joints;
}

std::optional<double> Terrain::waterDensity() const {
    const Settings& settings = state_->level().settings;
    return settings.buoyancy && settings.waterLine ? std::optional(settings.waterDensity) : std::nullopt;
}

bool Terrain::hasShelter() const {
    return state_->level().settings.shelter;
}

Vec2 Terrain::centerAt(int object, double seconds) const {
    if (!holds(objects(), object)) {
        return {};
    }
    const ObjectInfo& info = objects()[object];
    if (!info.motion || info.motion->path < 0) {
        return info.center;
    }
    const DefaultFloats floats;
    return toPublic(state_->facts()
                        .tracks.at(info.motion->path)
                        .placeAt(state_->level().objects[object].kinematics,
                                 std::isfinite(seconds) && seconds > 0 ? seconds : 0));
}

const std::vector<ImageInfo>& Terrain::images() const {
    return state_->facts().images;
}

const std::vector<ObjectInfo>& Terrain::types() const {
    return state_->facts().types;
}

bool Terrain::carve(Vec2 center, double radius) {
    if (!isSane(center) || !isSane(radius) || radius <= 0) {
        return false;
    }
    const DefaultFloats floats;
    Level level = state_->level();
    blast(level, {fromPublic(center), radius});
    return commit(*state_, std::move(level));
}

bool Terrain::fill(Vec2 center, double radius, Substance substance) {
    return isSane(center) && isSane(radius) && radius > 0 &&
           edit(*state_, Circle{fromPublic(center), radius}, substance.layer, substance.material);
}

bool Terrain::fillPolygon(const std::vector<Vec2>& polygon, int layer, std::optional<int> material) {
    Polygon shape;
    std::ranges::transform(polygon, std::back_inserter(shape.points), fromPublic);
    return polygon.size() >= 3 && std::ranges::all_of(polygon, [](Vec2 point) { return isSane(point); }) &&
           edit(*state_, shape, layer, material);
}

std::optional<Substance> Terrain::at(Vec2 point) const {
    const std::optional<Surface> surface =
        isSane(point) ? state_->ground().surfaceAt(toPixel(fromPublic(point))) : std::nullopt;
    return surface ? std::optional(substanceFrom(state_->level(), *surface)) : std::nullopt;
}

std::optional<CellInfo> Terrain::cellAt(Vec2 point, int layer) const {
    const Level& level = state_->level();
    if (!isSane(point) || !holds(level.layers, layer) || !level.layers[layer].map) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    const Layer& source = level.layers[layer];
    const MapCell& cell = mapCellAt(source.map->cells, gridOf(level, source).cellAt(fromPublic(point)));
    CellInfo info;
    info.terrain = cell.terrain;
    if (cell.tiles.empty()) {
        return cell.terrain.empty() ? std::nullopt : std::optional(info);
    }
    const PlacedTile& tile = cell.tiles.back();
    const TileSettings& settings = tilesetNamed(level, tile.tileset)->settingsOf(tile.tile);
    const auto has = [&](TileBehaviour behaviour) {
        return std::ranges::any_of(cell.tiles, [&](const PlacedTile& each) {
            return tilesetNamed(level, each.tileset)->settingsOf(each.tile).behaviour == behaviour;
        });
    };
    return CellInfo{cell.terrain,
                    tile.tileset,
                    tile.tile,
                    tile.flips.x,
                    tile.flips.y,
                    tile.flips.diagonal,
                    settings.oneWay,
                    asText(settings.properties),
                    has(TileBehaviour::Hazard),
                    has(TileBehaviour::Ladder)};
}

std::optional<RayHit> Terrain::raycast(Vec2 from, Vec2 to) const {
    if (!isSane(from) || !isSane(to)) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    const std::optional<GroundHit> hit = castRay(state_->ground(), fromPublic(from), fromPublic(to));
    if (!hit) {
        return std::nullopt;
    }
    const Point along = fromPublic(to) - fromPublic(from);
    Point normal = normalAt(state_->ground(), hit->point);
    if (hit->fraction == 0 || dot(normal, along) >= 0) {
        normal = length(along) > 0 ? along / -length(along) : Point{0, -1};
    }
    return RayHit{toPublic(hit->point), toPublic(normal), hit->fraction,
                  substanceFrom(state_->level(), hit->surface)};
}

std::vector<int> Terrain::takeChangedChunks() {
    return state_->shapes.take(state_->snapshot());
}

std::vector<TerrainShape> Terrain::shapesOf(int chunk) const {
    return state_->shapes.shapesOf(chunk);
}

std::vector<bool> Terrain::oneWayOf(int chunk) const {
    return state_->shapes.oneWayOf(chunk);
}

void Terrain::setTime(double seconds) {
    if (isSane(seconds) && seconds >= 0) {
        const DefaultFloats floats;
        state_->millis = std::llround(seconds * 1000);
    }
}

std::vector<Area> Terrain::takeChangedPixels() {
    if (state_->shown == state_->snapshot() && state_->shownMillis == state_->millis) {
        return {};
    }
    const Level level = withAllVisible(state_->level());
    std::optional<std::vector<PixelRect>> changed =
        state_->shown ? changedAreas(withAllVisible(state_->shown->level), level) : std::nullopt;
    if (changed) {
        std::ranges::copy(animatedAreas(level, level.layout.bounds(), state_->millis, state_->shownMillis),
                          std::back_inserter(*changed));
    }
    std::vector<Area> areas = allToPublic(changed.value_or(std::vector{level.layout.bounds()}));
    state_->shown = state_->snapshot();
    state_->shownMillis = state_->millis;
    return areas;
}

void Terrain::readPixels(Area area, std::uint8_t* rgba, std::optional<int> layer) const {
    Level level = state_->level();
    if (!isSane(area.x) || !isSane(area.y) || !isSane(area.width) || !isSane(area.height) ||
        area.width <= 0 || area.height <= 0 || !holds(level.layers, layer.value_or(0))) {
        return;
    }
    const DefaultFloats floats;
    if (layer) {
        level.layers = {level.layers[*layer]};
        level.layers[0].visible = true;
    }
    const PixelRect wanted = PixelRect{0, 0, area.width, area.height}.moved({area.x, area.y});
    const PixelRect part = intersection(wanted, level.layout.bounds());
    const Image image = part.empty() ? Image() : shade(level, {1, state_->millis}, part);
    std::memset(rgba, 0, wanted.area() * sizeof(Color));
    for (int y = 0; y < image.height; ++y) {
        const std::int64_t offset = std::int64_t{part.top + y - area.y} * area.width + part.left - area.x;
        std::memcpy(rgba + offset * sizeof(Color), &image.at({0, y}), image.width * sizeof(Color));
    }
}

} // namespace scarp
