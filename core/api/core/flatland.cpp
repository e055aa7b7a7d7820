#include "core/api/core/arguments.h"
#include "core/api/core/default_floats.h"
#include "core/api/core/flatland_state.h"
#include "core/api/core/state.h"
#include "core/level/objects/references.h"

#include <charconv>
#include <cstring>

namespace scarp {

namespace {

/// The id of one of the game's shapes is this and its number. No text in a level has this byte.
constexpr char gamesMark = '\xff';

std::optional<Object> objectOf(const FlatShape& shape) {
    if (!isSane(shape.stencil)) {
        return std::nullopt;
    }
    const auto [points, radius] = roundedPolygonOf(shape.stencil);
    Object object;
    object.color = rgb(shape.color);
    if (points.size() == 1) {
        object.shape = Circle{points[0], radius};
    } else if (points.size() == 2) {
        const Point way = points[1] - points[0];
        const Point size = {length(way) + 2 * radius, 2 * radius};
        object.shape = ParametricShape{ParametricShape::Form::Capsule, points[0] + way / 2 - size / 2, size};
        object.angle = angleOf(way);
    } else if (const Result<Polygon> polygon = cleanPolygon({points})) {
        object.shape = *polygon;
    } else {
        return std::nullopt;
    }
    return object;
}

Compound placedAt(Compound compound, const Flatland::State::Place& place) {
    const Point pivot = compound.base.center();
    const double turn = place.angle - compound.base.angle;
    const auto carry = [&](Object& object) {
        object.shape =
            movedBy(object.shape, place.center + rotated(object.center() - pivot, turn) - object.center());
        object.angle += turn;
    };
    carry(compound.base);
    std::ranges::for_each(compound.modifiers, carry);
    return compound;
}

bool isInLimits(const Eye& eye) {
    return isSane(eye.at) && isSane(eye.heading) && isWithin(eye.fieldOfView, 0.01, 360) &&
           isWithin(eye.rays, 1, limits::imageSide) && isWithin(eye.range, 1, 200'000) &&
           isWithin(eye.fogDensity, 0, 20);
}

} // namespace

void Flatland::State::setShapes(const std::vector<FlatShape>& shapes) {
    const DefaultFloats floats;
    std::vector<Object> objects;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        if (std::optional<Object> object = objectOf(shapes[i])) {
            object->id = gamesMark + std::to_string(i);
            objects.push_back(std::move(*object));
        }
    }
    own_ = std::move(objects);
    shapes_ = nullptr;
}

void Flatland::State::setPlace(int object, std::optional<Place> place) {
    places_[object] = place;
    shapes_ = nullptr;
}

std::shared_ptr<const ShapeSet> Flatland::State::gatherShapes(const Level& level) const {
    std::vector<VisibleShape> shapes;
    for (Compound& compound : compoundsOf(level.objects)) {
        const auto place = places_.find(static_cast<int>(*indexOfObject(level, compound.base.id)));
        if (!blocksRays(compound.base) || (place != places_.end() && !place->second)) {
            continue;
        }
        shapes.push_back(
            {place != places_.end() ? placedAt(std::move(compound), *place->second) : std::move(compound)});
    }
    for (const Object& object : own_) {
        shapes.push_back({{object, {}}});
    }
    return std::make_shared<const ShapeSet>(std::move(shapes));
}

std::vector<Sighting> Flatland::State::look(const Terrain& terrain, const Eye& eye, const March& march) {
    if (!isInLimits(eye)) {
        return {};
    }
    const DefaultFloats floats;
    const Level& level = TerrainAccess::stateOf(terrain).level();
    if (!shapes_ || level.objects != scene_.level.objects) {
        shapes_ = gatherShapes(level);
    }
    const Viewpoint view = {fromPublic(eye.at),
                            eye.heading,
                            {.fieldOfView = eye.fieldOfView,
                             .rays = eye.rays,
                             .range = eye.range,
                             .fog = rgb(eye.fog),
                             .fogDensity = eye.fogDensity,
                             .background = rgb(eye.background)}};
    // If memory runs out, the field may be half built. It is then lost, and the next look starts afresh.
    Scene scene = std::exchange(scene_, {});
    scene.sync(level, shapes_);
    Fan fan = aim(scene, view);
    march(scene, fan);
    std::vector<Sight> sights = sightsOf(scene, view, fan);

    std::vector<Sighting> sightings(sights.size());
    const Point ahead = directionOf(eye.heading);
    for (std::size_t i = 0; i < sights.size(); ++i) {
        const Sight& sight = sights[i];
        const Point way = sight.end - view.at;
        Sighting& seen =
            sightings[i] = {sight.distance.has_value(), length(way), dot(way, ahead), toPublic(sight.end),
                            toPublic(sight.distance ? fogged(sight, view.lens) : sight.color)};
        if (const Ray& ray = fan.rays[i]; ray.state == Ray::OnGround) {
            seen.ground =
                substanceIn(scene.field.ground(), *scene.field.ground().surfaceAt(fan.base() + ray.pixel));
        } else if (ray.state >= Ray::OnShape && sight.hit.starts_with(gamesMark)) {
            std::from_chars(sight.hit.data() + 1, sight.hit.data() + sight.hit.size(), seen.shape);
        } else if (ray.state >= Ray::OnShape) {
            seen.object = static_cast<int>(*indexOfObject(level, sight.hit));
        }
    }
    scene_ = std::move(scene);
    sights_ = std::move(sights);
    lens_ = view.lens;
    return sightings;
}

void Flatland::State::drawStrip(std::uint8_t* rgba, int height, bool perspective) const {
    if (!sights_.empty() && height >= 1 && height <= 4096) {
        const DefaultFloats floats;
        const Image strip =
            stripOf(sights_, lens_, perspective ? StripStyle::Depth : StripStyle::Plain, height);
        std::memcpy(rgba, strip.pixels.data(), strip.pixels.size() * sizeof(Color));
    }
}

Flatland::Flatland() : state_(std::make_unique<State>()) {}

Flatland::~Flatland() = default;

void Flatland::setShapes(const std::vector<FlatShape>& shapes) {
    state_->setShapes(shapes);
}

void Flatland::placeObject(int object, Vec2 center, double angle) {
    if (isSane(center) && isSane(angle)) {
        state_->setPlace(object, State::Place{fromPublic(center), angle});
    }
}

void Flatland::hideObject(int object) {
    state_->setPlace(object, std::nullopt);
}

std::vector<Sighting> Flatland::look(const Terrain& terrain, const Eye& eye) {
    return state_->look(terrain, eye, march);
}

void Flatland::drawStrip(std::uint8_t* rgba, int height, bool perspective) const {
    state_->drawStrip(rgba, height, perspective);
}

} // namespace scarp
