#pragma GCC visibility push(default)
#include <scarp/scarp.h>
#pragma GCC visibility pop

#include "core/base/limits.h"

#include <scarp/terrain.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdio>

/// With the lists that it has handed out.
struct scarp_terrain {
    scarp::Terrain terrain;
    std::vector<int> chunks = {};
    std::vector<scarp_shape> shapes = {};
    std::vector<scarp_shape> pieces = {};
    std::vector<scarp::Area> areas = {};
    std::vector<scarp_property> properties = {};
    std::vector<uint8_t> oneWay = {};
    scarp::CellInfo cell = {};
    std::vector<scarp_property> cellProperties = {};
};

namespace {

thread_local std::array<char, 1024> lastError; // of a fixed size, so that keeping it cannot fail

scarp_status refuse(scarp_status status, const char* cause) {
    std::snprintf(lastError.data(), lastError.size(), "%s", cause);
    return status;
}

/// What is wrong with an argument, if anything.
using ArgumentError = const char*;

template <class... Pointers>
ArgumentError needed(Pointers... pointers) {
    return (... && (pointers != nullptr)) ? nullptr : "a pointer that is needed is null";
}

/// The operators for comparing would trap on NaN, in a game that has asked for that.
template <class... Numbers>
ArgumentError sane(Numbers... numbers) {
    return (... && std::islessequal(std::abs(static_cast<double>(numbers)), scarp::limits::coordinate))
               ? nullptr
               : "a number is not finite, or is beyond a million";
}

ArgumentError notNegative(double number) {
    return std::isgreaterequal(number, 0.0) ? nullptr : "a radius, size or count is negative";
}

/// `lowest` is -1 where that stands for none, or for all.
template <class T>
ArgumentError indexIn(const scarp_terrain* handle, const std::vector<T>& (scarp::Terrain::*list)() const,
                      int32_t index, int32_t lowest = 0) {
    return handle != nullptr && index >= lowest && index < std::ssize((handle->terrain.*list)())
               ? nullptr
               : "there is no layer, material or object with this number";
}

ArgumentError ownerIn(const scarp_terrain* handle, int32_t owner, int32_t index) {
    switch (owner) {
    case SCARP_OF_LEVEL: return nullptr;
    case SCARP_OF_LAYER: return indexIn(handle, &scarp::Terrain::layers, index);
    case SCARP_OF_OBJECT: return indexIn(handle, &scarp::Terrain::objects, index);
    default: return "there is no such kind of owner";
    }
}

const scarp::PropertyMap& propertiesOf(const scarp::Terrain& terrain, int32_t owner, int32_t index) {
    switch (owner) {
    case SCARP_OF_LAYER: return terrain.layers()[index].properties;
    case SCARP_OF_OBJECT: return terrain.objects()[index].properties;
    default: return terrain.properties();
    }
}

/// Runs `call` unless an argument is wrong, and lets no exception out. So that a failure changes nothing,
/// `call` must write to the caller's variables only after all that can throw.
template <class Call>
scarp_status guarded(std::initializer_list<ArgumentError> problems, const Call& call) {
    for (const ArgumentError problem : problems) {
        if (problem != nullptr) {
            return refuse(SCARP_BAD_ARGUMENT, problem);
        }
    }
    try {
        if constexpr (std::is_void_v<decltype(call())>) {
            call();
            return SCARP_OK;
        } else {
            return call();
        }
    } catch (const std::bad_alloc&) {
        return refuse(SCARP_OUT_OF_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        return refuse(SCARP_INTERNAL_ERROR, error.what());
    }
}

scarp_status okIf(bool something) {
    return something ? SCARP_OK : SCARP_NOTHING;
}

template <class Load>
scarp_status loadInto(scarp_terrain** handle, ArgumentError problem, const Load& load) {
    if (handle == nullptr) {
        return refuse(SCARP_BAD_ARGUMENT, needed(handle));
    }
    *handle = nullptr;
    return guarded({problem}, [&]() -> scarp_status {
        std::string error;
        const std::optional<scarp::Terrain> terrain = load(&error);
        if (!terrain) {
            return refuse(SCARP_BAD_FILE, error.c_str());
        }
        *handle = new scarp_terrain{*terrain};
        return SCARP_OK;
    });
}

scarp_vec2 toC(scarp::Vec2 point) {
    return {point.x, point.y};
}

scarp_area toC(scarp::Area area) {
    return {area.x, area.y, area.width, area.height};
}

scarp_substance toC(scarp::Substance substance) {
    return {substance.layer, substance.material};
}

scarp_shape toC(const std::vector<scarp::Vec2>& points) {
    scarp_shape shape = {};
    for (const scarp::Vec2 point : points) {
        shape.points[shape.count++] = toC(point);
    }
    return shape;
}

scarp_shape toC(const scarp::TerrainShape& from) {
    scarp_shape shape = toC(from.points);
    shape.before = toC(from.before);
    shape.after = toC(from.after);
    shape.substance = toC(from.substance);
    return shape;
}

scarp_property toC(const scarp::PropertyMap::value_type& property) {
    return {property.first.c_str(), property.second.c_str()};
}

int32_t countOf(const auto& list) {
    return static_cast<int32_t>(list.size());
}

template <class List, class To>
void handOut(const List& list, std::vector<To>& kept, const To** items, int32_t* count) {
    kept.resize(list.size());
    std::ranges::transform(list, kept.begin(), [](const auto& item) { return toC(item); });
    *items = kept.data();
    *count = countOf(kept);
}

std::optional<int> unlessNegative(int32_t index) {
    return index < 0 ? std::nullopt : std::optional(index);
}

using scarp::Terrain;

} // namespace

const char* scarp_error() {
    return lastError.data();
}

scarp_status scarp_load(const char* path, scarp_terrain** terrain) {
    return loadInto(terrain, needed(path), [&](std::string* error) { return Terrain::load(path, error); });
}

scarp_status scarp_parse(const char* text, size_t size, scarp_terrain** terrain) {
    return loadInto(terrain, needed(text), [&](std::string* error) {
        return Terrain::parse({text, size}, error);
    });
}

scarp_status scarp_copy(const scarp_terrain* terrain, scarp_terrain** copy) {
    return loadInto(copy, needed(terrain), [&](std::string*) { return std::optional(terrain->terrain); });
}

scarp_status scarp_assign(scarp_terrain* terrain, const scarp_terrain* from) {
    return guarded({needed(terrain, from)}, [&] { terrain->terrain = from->terrain; });
}

void scarp_free(scarp_terrain* terrain) {
    delete terrain;
}

scarp_status scarp_get_info(const scarp_terrain* terrain, scarp_info* info) {
    return guarded({needed(terrain, info)}, [&] {
        const Terrain& from = terrain->terrain;
        const std::vector<scarp::Area> walls = from.walls();
        *info = {from.pixelsPerMeter(),
                 toC(from.gravity()),
                 from.width(),
                 from.height(),
                 from.waterLine().value_or(-1),
                 countOf(from.materials()),
                 countOf(from.layers()),
                 countOf(from.objects()),
                 0,
                 {}};
        for (const scarp::Area wall : walls) {
            info->walls[info->wall_count++] = toC(wall);
        }
    });
}

scarp_status scarp_get_material(const scarp_terrain* terrain, int32_t index, scarp_material* material) {
    return guarded({needed(terrain, material), indexIn(terrain, &Terrain::materials, index)}, [&] {
        const scarp::MaterialInfo& from = terrain->terrain.materials()[index];
        *material = {from.id.c_str(), from.friction,       from.restitution, from.hardness,
                     from.density,    from.indestructible, from.color};
    });
}

scarp_status scarp_get_layer(const scarp_terrain* terrain, int32_t index, scarp_layer* layer) {
    return guarded({needed(terrain, layer), indexIn(terrain, &Terrain::layers, index)}, [&] {
        const scarp::LayerInfo& from = terrain->terrain.layers()[index];
        *layer = {from.id.c_str(), from.opacity, toC(from.parallax), from.solid,        from.oneWay,
                  from.category,   from.mask,    from.visible,       from.destructible, from.cell};
    });
}

scarp_status scarp_get_object(scarp_terrain* terrain, int32_t index, scarp_object* object) {
    return guarded({needed(terrain, object), indexIn(terrain, &Terrain::objects, index)}, [&] {
        const scarp::ObjectInfo& from = terrain->terrain.objects()[index];
        const scarp_shape* pieces = nullptr;
        int32_t count = 0;
        handOut(from.pieces, terrain->pieces, &pieces, &count);
        *object = {from.id.c_str(),
                   from.name.c_str(),
                   from.kind.c_str(),
                   from.body.c_str(),
                   toC(from.center),
                   from.angle,
                   from.radius,
                   toC(from.velocity),
                   from.density,
                   from.friction,
                   from.restitution,
                   from.fieldOfView,
                   from.range,
                   pieces,
                   count,
                   from.fixedRotation,
                   from.bullet,
                   from.color};
    });
}

scarp_status scarp_get_properties(scarp_terrain* terrain, int32_t owner, int32_t index,
                                  const scarp_property** properties, int32_t* count) {
    return guarded({needed(terrain, properties, count), ownerIn(terrain, owner, index)}, [&] {
        handOut(propertiesOf(terrain->terrain, owner, index), terrain->properties, properties, count);
    });
}

scarp_status scarp_carve(scarp_terrain* terrain, double x, double y, double radius) {
    return guarded({needed(terrain), sane(x, y, radius), notNegative(radius)}, [&] {
        return okIf(terrain->terrain.carve({x, y}, radius));
    });
}

scarp_status scarp_fill(scarp_terrain* terrain, double x, double y, double radius, int32_t layer,
                        int32_t material) {
    return guarded({needed(terrain), sane(x, y, radius), notNegative(radius),
                    indexIn(terrain, &Terrain::layers, layer),
                    indexIn(terrain, &Terrain::materials, material)},
                   [&] {
                       return okIf(terrain->terrain.fill({x, y}, radius, {layer, material}));
                   });
}

scarp_status scarp_fill_polygon(scarp_terrain* terrain, const scarp_vec2* polygon, int32_t count,
                                int32_t layer, int32_t material) {
    return guarded({needed(terrain, polygon), notNegative(count), indexIn(terrain, &Terrain::layers, layer),
                    indexIn(terrain, &Terrain::materials, material, -1)},
                   [&] {
                       std::vector<scarp::Vec2> points(count);
                       for (int32_t i = 0; i < count; ++i) {
                           if (const ArgumentError problem = sane(polygon[i].x, polygon[i].y)) {
                               return refuse(SCARP_BAD_ARGUMENT, problem);
                           }
                           points[i] = {polygon[i].x, polygon[i].y};
                       }
                       return okIf(terrain->terrain.fillPolygon(points, layer, unlessNegative(material)));
                   });
}

scarp_status scarp_at(const scarp_terrain* terrain, double x, double y, scarp_substance* substance) {
    return guarded({needed(terrain), sane(x, y)}, [&] {
        const std::optional<scarp::Substance> found = terrain->terrain.at({x, y});
        if (found && substance != nullptr) {
            *substance = toC(*found);
        }
        return okIf(found.has_value());
    });
}

scarp_status scarp_raycast(const scarp_terrain* terrain, double x0, double y0, double x1, double y1,
                           scarp_hit* hit) {
    return guarded({needed(terrain), sane(x0, y0, x1, y1)}, [&] {
        const std::optional<scarp::RayHit> found = terrain->terrain.raycast({x0, y0}, {x1, y1});
        if (found && hit != nullptr) {
            *hit = {toC(found->point), toC(found->normal), found->fraction, toC(found->substance)};
        }
        return okIf(found.has_value());
    });
}

scarp_status scarp_cell_at(scarp_terrain* terrain, double x, double y, int32_t layer, scarp_cell* cell) {
    const bool isSized = cell != nullptr && cell->size >= sizeof(scarp_cell);
    return guarded(
        {needed(terrain, cell), sane(x, y), indexIn(terrain, &Terrain::layers, layer),
         isSized ? nullptr : "the cell's size is not set"},
        [&] {
            std::optional<scarp::CellInfo> found = terrain->terrain.cellAt({x, y}, layer);
            if (found) {
                terrain->cellProperties.reserve(found->properties.size()); // nothing fails after this
                const scarp::CellInfo& from = terrain->cell = std::move(*found);
                *cell = {cell->size, from.tile,  from.terrain.c_str(), from.tileset.c_str(), nullptr,
                         0,          from.flipX, from.flipY,           from.flipDiagonal,    from.oneWay};
                handOut(from.properties, terrain->cellProperties, &cell->properties, &cell->property_count);
            }
            return okIf(found.has_value());
        });
}

scarp_status scarp_take_changed_chunks(scarp_terrain* terrain, const int32_t** chunks, int32_t* count) {
    return guarded({needed(terrain, chunks, count)}, [&] {
        terrain->chunks = terrain->terrain.takeChangedChunks();
        *chunks = terrain->chunks.data();
        *count = countOf(terrain->chunks);
    });
}

scarp_status scarp_shapes_of(scarp_terrain* terrain, int32_t chunk, const scarp_shape** shapes,
                             int32_t* count) {
    return guarded({needed(terrain, shapes, count)},
                   [&] { handOut(terrain->terrain.shapesOf(chunk), terrain->shapes, shapes, count); });
}

scarp_status scarp_one_way_of(scarp_terrain* terrain, int32_t chunk, const uint8_t** flags, int32_t* count) {
    return guarded({needed(terrain, flags, count)}, [&] {
        const std::vector<bool> found = terrain->terrain.oneWayOf(chunk);
        terrain->oneWay.assign(found.begin(), found.end());
        *flags = terrain->oneWay.data();
        *count = countOf(found);
    });
}

scarp_status scarp_set_time(scarp_terrain* terrain, double seconds) {
    return guarded({needed(terrain), sane(seconds), notNegative(seconds)},
                   [&] { terrain->terrain.setTime(seconds); });
}

scarp_status scarp_take_changed_pixels(scarp_terrain* terrain, const scarp_area** areas, int32_t* count) {
    // The list is handed out as it is: converting it could fail, after the changes had been taken.
    static_assert(sizeof(scarp_area) == sizeof(scarp::Area) &&
                  offsetof(scarp_area, height) == offsetof(scarp::Area, height));
    return guarded({needed(terrain, areas, count)}, [&] {
        terrain->areas = terrain->terrain.takeChangedPixels();
        *areas = reinterpret_cast<const scarp_area*>(terrain->areas.data());
        *count = countOf(terrain->areas);
    });
}

scarp_status scarp_read_pixels(const scarp_terrain* terrain, const scarp_area* area, int32_t layer,
                               uint8_t* rgba, size_t size) {
    const scarp_area wanted = area != nullptr ? *area : scarp_area();
    const bool fits = 4.0 * wanted.width * wanted.height <= static_cast<double>(size);
    return guarded({needed(terrain, area, rgba), sane(wanted.x, wanted.y, wanted.width, wanted.height),
                    notNegative(std::min(wanted.width, wanted.height)),
                    indexIn(terrain, &Terrain::layers, layer, -1),
                    fits ? nullptr : "the pixels do not fit in the buffer"},
                   [&] {
                       terrain->terrain.readPixels({wanted.x, wanted.y, wanted.width, wanted.height}, rgba,
                                                   unlessNegative(layer));
                   });
}
