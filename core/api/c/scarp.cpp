#include "core/api/c/calls.h"

#include <array>
#include <cstddef>
#include <cstdio>

using namespace scarp::c;
using scarp::Terrain;

namespace {

thread_local std::array<char, 1024> lastError; // of a fixed size, so that keeping it cannot fail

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

std::optional<int> unlessNegative(int32_t index) {
    return index < 0 ? std::nullopt : std::optional(index);
}

} // namespace

scarp_status scarp::c::refuse(scarp_status status, const char* cause) {
    std::snprintf(lastError.data(), lastError.size(), "%s", cause);
    return status;
}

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
    return guarded(
        {needed(terrain, cell), sane(x, y), indexIn(terrain, &Terrain::layers, layer), sized(cell)}, [&] {
            std::optional<scarp::CellInfo> found = terrain->terrain.cellAt({x, y}, layer);
            if (found) {
                terrain->cellProperties.reserve(found->properties.size()); // nothing fails after this
                const scarp::CellInfo& from = terrain->cell = std::move(*found);
                *cell = {cell->size,        from.tile,   from.terrain.c_str(), from.tileset.c_str(),
                         nullptr,           0,           from.flipX,           from.flipY,
                         from.flipDiagonal, from.oneWay, from.isHazard,        from.isLadder};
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
