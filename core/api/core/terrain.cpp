#include "core/api/core/state.h"
#include "core/base/sort_unique.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/ray.h"
#include "core/level/walls.h"
#include "core/shading/shade.h"
#include "core/sim/blast.h"

#include <cstring>

namespace scarp {
namespace {

/// False for NaN too.
bool isSane(double number) {
    return std::abs(number) <= limits::coordinate;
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

using scarp::toPublic;

Vec2 toPublic(Pixel corner) {
    return toPublic(toPoint(corner));
}

Area toPublic(PixelRect rect) {
    return {rect.left, rect.top, rect.width(), rect.height()};
}

template <class List>
auto allToPublic(const List& list) {
    std::vector<decltype(toPublic(*list.begin()))> result(list.size());
    std::ranges::transform(list, result.begin(), [](const auto& item) { return toPublic(item); });
    return result;
}

bool commit(Terrain::State& state, Level level) {
    const bool changed = level != state.level;
    state.level = std::move(level);
    state.ground.sync(state.level);
    return changed;
}

/// With no material, it erases.
bool edit(Terrain::State& state, const Shape& shape, int layer, std::optional<int> material) {
    Level level = state.level;
    if (!holds(level.layers, layer) || !holds(*level.materials, material.value_or(0))) {
        return false;
    }
    const Mask mask = rasterize(shape, level.layout.bounds());
    if (material) {
        fillLinked(level, layer, mask, {.material = static_cast<MaterialId>(*material)});
    } else {
        eraseLinked(level, layer, mask);
    }
    Ground ground = state.ground;
    ground.sync(level);
    if (!checkColliderBudget(ground, level.settings.colliders)) {
        return false;
    }
    state.ground = std::move(ground);
    return commit(state, std::move(level));
}

} // namespace

Terrain::Terrain(std::shared_ptr<State> state) : state_(std::move(state)) {}

Terrain::Terrain(const Terrain& other)
    : state_(std::make_shared<State>(State{other.state_->level, other.state_->facts, other.state_->ground})) {
}

Terrain::Terrain(Terrain&& other) noexcept = default;

Terrain& Terrain::operator=(const Terrain& other) {
    if (!state_) {
        state_ = Terrain(other).state_;
    } else if (this != &other) {
        state_->facts = other.state_->facts;
        commit(*state_, other.state_->level);
    }
    return *this;
}

Terrain::~Terrain() = default;

int Terrain::width() const {
    return state_->level.layout.width;
}

int Terrain::height() const {
    return state_->level.layout.height;
}

double Terrain::pixelsPerMeter() const {
    return state_->level.settings.pixelsPerMeter;
}

Vec2 Terrain::gravity() const {
    return toPublic(state_->level.settings.gravity);
}

std::optional<int> Terrain::waterLine() const {
    return state_->level.settings.waterLine;
}

std::vector<Area> Terrain::walls() const {
    return allToPublic(wallsOf(state_->level));
}

const std::vector<MaterialInfo>& Terrain::materials() const {
    return state_->facts->materials;
}

const std::vector<LayerInfo>& Terrain::layers() const {
    return state_->facts->layers;
}

const std::vector<ObjectInfo>& Terrain::objects() const {
    return state_->facts->objects;
}

const PropertyMap& Terrain::properties() const {
    return state_->facts->properties;
}

bool Terrain::carve(Vec2 center, double radius) {
    Level level = state_->level;
    if (isSane(center) && isSane(radius) && radius > 0) {
        blast(level, {fromPublic(center), radius});
    }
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
        isSane(point) ? state_->ground.surfaceAt(toPixel(fromPublic(point))) : std::nullopt;
    return surface ? std::optional(substanceFrom(state_->level, *surface)) : std::nullopt;
}

std::optional<RayHit> Terrain::raycast(Vec2 from, Vec2 to) const {
    const std::optional<GroundHit> hit =
        isSane(from) && isSane(to) ? castRay(state_->ground, fromPublic(from), fromPublic(to)) : std::nullopt;
    if (!hit) {
        return std::nullopt;
    }
    const Point along = fromPublic(to) - fromPublic(from);
    const Point point = fromPublic(from) + along * hit->fraction;
    Point normal = normalAt(state_->ground, point);
    if (hit->fraction == 0 || dot(normal, along) >= 0) {
        normal = length(along) > 0 ? along / -length(along) : Point{0, -1};
    }
    return RayHit{toPublic(point), toPublic(normal), hit->fraction,
                  substanceFrom(state_->level, hit->surface)};
}

std::vector<int> Terrain::takeChangedChunks() {
    State& state = *state_;
    state.shaped = state.level;
    const ColliderChanges changes = state.colliders.sync(state.level);
    const ChunkRect all = state.level.layout.chunks();
    std::vector<int> chunks;
    if (changes.cleared) {
        for (int chunk = 0; chunk < std::ssize(state.hasShapes); ++chunk) {
            if (state.hasShapes[chunk]) {
                chunks.push_back(chunk);
            }
        }
        state.hasShapes.assign(all.area(), false);
    }
    const auto note = [&](ChunkCoord at) {
        const int chunk = at.y * all.width() + at.x;
        const bool has = state.colliders.at(at).count() > 0;
        if (has || state.hasShapes[chunk]) {
            chunks.push_back(chunk);
        }
        state.hasShapes[chunk] = has;
    };
    for (const ColliderChanges::Rebuilt& chunk : changes.rebuilt) {
        note(chunk.at);
    }
    for (const ColliderChanges::Restitched& chunk : changes.restitched) {
        note(chunk.at);
    }
    sortUnique(chunks);
    return chunks;
}

std::vector<TerrainShape> Terrain::shapesOf(int chunk) const {
    const Level& level = state_->shaped;
    const int across = std::max(level.layout.chunks().width(), 1);
    const ChunkColliders& colliders = state_->colliders.at({chunk % across, chunk / across});
    std::vector<TerrainShape> shapes;
    shapes.reserve(colliders.count());
    for (const Box& box : colliders.boxes) {
        shapes.push_back({allToPublic(cornersOf(box.rect)), {}, {}, substanceFrom(level, box.surface)});
    }
    for (const ConvexPolygon& polygon : colliders.polygons) {
        shapes.push_back({allToPublic(polygon.points()), {}, {}, substanceFrom(level, polygon.surface)});
    }
    for (const Edge& edge : colliders.outline.edges) {
        shapes.push_back({{toPublic(edge.from), toPublic(edge.to)},
                          toPublic(edge.before),
                          toPublic(edge.after),
                          substanceFrom(level, edge.surface)});
    }
    return shapes;
}

std::vector<Area> Terrain::takeChangedPixels() {
    Level level = state_->level;
    for (Layer& layer : level.layers) {
        layer.visible = true; // a game may draw a hidden one by itself
    }
    const std::optional<std::vector<PixelRect>> changed =
        state_->shown ? changedAreas(*state_->shown, level) : std::nullopt;
    state_->shown = level;
    return allToPublic(changed.value_or(std::vector{level.layout.bounds()}));
}

void Terrain::readPixels(Area area, std::uint8_t* rgba, std::optional<int> layer) const {
    Level level = state_->level;
    if (!isSane(area.x) || !isSane(area.y) || !isSane(area.width) || !isSane(area.height) ||
        area.width <= 0 || area.height <= 0 || !holds(level.layers, layer.value_or(0))) {
        return;
    }
    if (layer) {
        level.layers = {level.layers[*layer]};
        level.layers[0].visible = true;
    }
    const PixelRect wanted = PixelRect{0, 0, area.width, area.height}.moved({area.x, area.y});
    std::memset(rgba, 0, wanted.area() * sizeof(Color));
    const PixelRect part = intersection(wanted, level.layout.bounds());
    const Image image = part.empty() ? Image() : shade(level, {}, part);
    for (int y = 0; y < image.height; ++y) {
        const std::int64_t offset = std::int64_t{part.top + y - area.y} * area.width + part.left - area.x;
        std::memcpy(rgba + offset * sizeof(Color), &image.at({0, y}), image.width * sizeof(Color));
    }
}

} // namespace scarp
