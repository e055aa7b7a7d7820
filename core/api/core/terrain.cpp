#include "core/api/core/arguments.h"
#include "core/api/core/default_floats.h"
#include "core/api/core/state.h"
#include "core/colliders/outline/chains.h"
#include "core/level/objects/roots.h"
#include "core/level/walls.h"
#include "core/shading/tile_art.h"
#include "core/sim/waves.h"

#include <cstring>

namespace scarp {
namespace {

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

std::uint32_t Terrain::skyColor() const {
    return toPublic(state_->level().settings.sky);
}

std::uint32_t Terrain::waterColor() const {
    return toPublic(state_->level().settings.water);
}

LightingInfo Terrain::lighting() const {
    const Lighting& it = state_->level().settings.lighting;
    return {toPublic(it.ambient), it.sun, toPublic(it.sunColor), it.sunAngle, it.sunSoftness};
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

std::vector<int> Terrain::uprooted() const {
    const DefaultFloats floats;
    std::vector<int> places;
    for (const std::size_t index : findUprooted(state_->level())) {
        places.push_back(static_cast<int>(index));
    }
    return places;
}

std::optional<double> Terrain::waterSurfaceAt(double x, double seconds) const {
    if (!waterLine() || !isSane(x) || !isSane(seconds)) {
        return std::nullopt;
    }
    const DefaultFloats floats;
    return scarp::waterSurfaceAt(state_->level().settings, x, seconds);
}

const std::vector<ImageInfo>& Terrain::images() const {
    return state_->facts().images;
}

const std::vector<TilesetInfo>& Terrain::tilesets() const {
    return state_->facts().tilesets;
}

const std::vector<std::string>& Terrain::terrains() const {
    return state_->facts().terrains;
}

const std::vector<ObjectInfo>& Terrain::types() const {
    return state_->facts().types;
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

std::vector<TerrainChain> Terrain::chainsOf(int chunk) const {
    return state_->shapes.chainsOf(chunk);
}

std::vector<TerrainChain> Terrain::outlines() const {
    const DefaultFloats floats;
    const Level& level = state_->level();
    CollisionGroups groups;
    groups.sync(level);
    std::vector<TerrainChain> all;
    for (const Ground& ground : groups.grounds()) {
        for (const Chain& chain : buildChains(ground, level.settings.tolerance)) {
            all.push_back({allToPublic(chain.points), chain.loop, toPublic(chain.before),
                           toPublic(chain.after), substanceIn(ground, chain.surface),
                           groups.filterOf(chain.surface).oneWay});
        }
    }
    return all;
}

ShapeUpdate Terrain::takeShapeUpdate() {
    return state_->updates.take(state_->snapshot());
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
    const Level& level = state_->level();
    if (!isSane(area) || !holds(level.layers, layer.value_or(0))) {
        return;
    }
    const DefaultFloats floats;
    const PixelRect wanted = fromPublic(area);
    if (intersection(wanted, level.layout.bounds()) != wanted) {
        std::memset(rgba, 0, wanted.area() * sizeof(Color));
    }
    // In pieces that stay in the processor's cache.
    const Layout pieces = {level.layout.width, level.layout.height, 128};
    const Sampling sampling = {1, state_->millis};
    forEachIn(pieces.chunksTouching(wanted), [&](ChunkCoord at) {
        const PixelRect part = intersection(intersection(pieces.squareOf(at), pieces.bounds()), wanted);
        const Image image =
            layer ? shade(level, level.layers[*layer], sampling, part) : shade(level, sampling, part);
        for (int y = 0; y < image.height; ++y) {
            const std::int64_t offset = std::int64_t{part.top + y - area.y} * area.width + part.left - area.x;
            std::memcpy(rgba + offset * sizeof(Color), &image.at({0, y}), image.width * sizeof(Color));
        }
    });
}

} // namespace scarp
