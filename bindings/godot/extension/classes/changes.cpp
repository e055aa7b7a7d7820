// What ScarpGround gives to whoever keeps colliders and textures up to date.

#include "bindings/godot/extension/classes/ground.h"

#include <map>

namespace scarp::godot {
namespace {

/// What one static body holds.
struct BodyShapes {
    std::vector<Vector2> segments;
    std::vector<Variant> polygons;
    std::vector<Variant> oneWayPolygons;

    void add(const scarp_shape& shape, bool isOneWay) {
        const Vector2 from = toGodot(shape.points[0]);
        const Vector2 to = toGodot(shape.points[1]);
        if (shape.count > 2) {
            (isOneWay ? oneWayPolygons : polygons).push_back(toGodot(shape.points, shape.count));
        } else if (!isOneWay) {
            segments.insert(segments.end(), {from, to});
        } else if (to.x > from.x) { // it faces up. Godot's characters fall through one with no thickness
            constexpr float thickness = 4;
            const std::array slab = {from, to, Vector2{to.x, to.y + thickness},
                                     Vector2{from.x, from.y + thickness}};
            oneWayPolygons.push_back(PackedPoints(slab));
        }
    }
};

Dictionary bodiesOf(const Ground& ground, std::int32_t chunk) {
    const scarp_shape* shapes = nullptr;
    const std::uint8_t* oneWay = nullptr;
    std::int32_t count = 0;
    check(scarp_shapes_of(ground.terrain(), chunk, &shapes, &count));
    check(scarp_one_way_of(ground.terrain(), chunk, &oneWay, &count));
    std::map<std::int32_t, BodyShapes> bodies;
    for (std::int32_t i = 0; i < count; ++i) {
        bodies[shapes[i].substance.layer << 16 | shapes[i].substance.material].add(shapes[i], oneWay[i] != 0);
    }
    Dictionary result;
    for (const auto& [substance, body] : bodies) {
        result.set(substance, Array(std::array<Variant, 3>{PackedPoints(body.segments), Array(body.polygons),
                                                           Array(body.oneWayPolygons)}));
    }
    return result;
}

/// By chunk, and then by `layer << 16 | material`: [segments, polygons, one-way polygons].
Dictionary takeChangedColliders(Ground& ground) {
    const std::int32_t* chunks = nullptr;
    std::int32_t count = 0;
    check(scarp_take_changed_chunks(ground.terrain(), &chunks, &count));
    Dictionary result;
    for (const std::int32_t chunk : std::span(chunks, count)) {
        result.set(chunk, bodiesOf(ground, chunk));
    }
    return result;
}

Array takeChangedPixels(Ground& ground) {
    const scarp_area* areas = nullptr;
    std::int32_t count = 0;
    check(scarp_take_changed_pixels(ground.terrain(), &areas, &count));
    return arrayOf(count, [&](std::int32_t i) { return toGodot(areas[i]); });
}

Array uprooted(Ground& ground) {
    const std::int32_t* objects = nullptr;
    std::int32_t count = 0;
    check(scarp_uprooted(ground.terrain(), &objects, &count));
    return arrayOf(count, [&](std::int32_t i) { return objects[i]; });
}

PackedBytes readPixels(const Ground& ground, Rect2i rect, const std::string& layer) {
    constexpr std::int32_t largest = 16384; // Godot's own limit for an image
    if (rect.width <= 0 || rect.height <= 0 || rect.width > largest || rect.height > largest) {
        throw std::invalid_argument("a side of the area is not from 1 to 16,384 pixels");
    }
    const scarp_area area = {rect.x, rect.y, rect.width, rect.height};
    PackedBytes pixels;
    const std::span bytes = pixels.resize(std::size_t{4} * rect.width * rect.height);
    check(scarp_read_pixels(ground.terrain(), &area, ground.layerOrAll(layer), bytes.data(), bytes.size()));
    return pixels;
}

void restartChanges(Ground& ground) {
    ground.restartChanges();
}

std::int64_t levelCount(const Ground& ground) {
    return ground.levelCount();
}

void setTime(Ground& ground, double seconds) {
    check(scarp_set_time(ground.terrain(), seconds));
}

} // namespace

void addChangeMethods() {
    using Class = NativeClass<Ground>;
    Class::add("take_changed_colliders", takeChangedColliders);
    Class::add("take_changed_pixels", takeChangedPixels);
    Class::add("get_uprooted", uprooted);
    Class::add("restart_changes", restartChanges);
    Class::add("get_level_count", levelCount);
    Class::add("read_pixels", readPixels, {"area", Parameter("layer", "")});
    Class::add("set_time", setTime, {"seconds"});
}

} // namespace scarp::godot
