// The C functions for names, colours, sizes, cameras, light, water and tilesets.

#include "core/api/c/calls.h"

using namespace scarp::c;
using scarp::Terrain;

namespace {

ArgumentError ownerOfLooks(const scarp_terrain* handle, int32_t owner, int32_t index) {
    switch (owner) {
    case SCARP_OF_LEVEL: return within(index, 0, 0);
    case SCARP_OF_LAYER: return indexIn(handle, &Terrain::layers, index);
    case SCARP_OF_MATERIAL: return indexIn(handle, &Terrain::materials, index);
    case SCARP_OF_OBJECT: return indexIn(handle, &Terrain::objects, index);
    case SCARP_OF_TYPE: return indexIn(handle, &Terrain::types, index);
    default: return "the owner must be the level, a layer, a material, an object or a type";
    }
}

std::optional<scarp::LightInfo> lightOf(const Terrain& terrain, int32_t owner, int32_t index) {
    if (owner == SCARP_OF_OBJECT || owner == SCARP_OF_TYPE) {
        return (owner == SCARP_OF_OBJECT ? terrain.objects() : terrain.types())[index].light;
    }
    if (owner == SCARP_OF_MATERIAL && terrain.materials()[index].glow > 0) {
        return scarp::LightInfo{terrain.materials()[index].glow, terrain.materials()[index].glowRange, 1};
    }
    return std::nullopt;
}

} // namespace

scarp_status scarp_get_looks(const scarp_terrain* terrain, int32_t owner, int32_t index, scarp_looks* looks) {
    return guarded({needed(terrain), sized(looks), ownerOfLooks(terrain, owner, index)}, [&] {
        const Terrain& from = terrain->terrain;
        *looks = {looks->size, 0, 0, 0, 0, "", {}};
        if (owner == SCARP_OF_LEVEL) {
            looks->sky = from.skyColor();
            looks->water = from.waterColor();
        } else if (owner == SCARP_OF_LAYER) {
            looks->name = from.layers()[index].name.c_str();
        } else if (owner == SCARP_OF_MATERIAL) {
            looks->name = from.materials()[index].name.c_str();
            looks->trim = from.materials()[index].trim;
            looks->trim_color = from.materials()[index].trimColor;
        } else {
            looks->extent = toC((owner == SCARP_OF_OBJECT ? from.objects() : from.types())[index].size);
        }
    });
}

scarp_status scarp_get_camera(const scarp_terrain* terrain, int32_t object, scarp_eye* eye) {
    return guarded({needed(terrain), sized(eye), indexIn(terrain, &Terrain::objects, object)}, [&] {
        const std::optional<scarp::Eye>& from = terrain->terrain.objects()[object].camera;
        if (from) {
            *eye = {eye->size,   from->rays,       toC(from->at), from->heading,   from->fieldOfView,
                    from->range, from->fogDensity, from->fog,     from->background};
        }
        return okIf(from.has_value());
    });
}

scarp_status scarp_get_light(const scarp_terrain* terrain, int32_t owner, int32_t index, scarp_light* light) {
    return guarded({needed(terrain), sized(light), ownerOfLooks(terrain, owner, index)}, [&] {
        const std::optional<scarp::LightInfo> from = lightOf(terrain->terrain, owner, index);
        if (from) {
            *light = {light->size, from->shadows, from->strength, from->range, from->softness, from->cone};
        }
        return okIf(from.has_value());
    });
}

scarp_status scarp_get_lighting(const scarp_terrain* terrain, scarp_lighting* lighting) {
    return guarded({needed(terrain), sized(lighting)}, [&] {
        const scarp::LightingInfo from = terrain->terrain.lighting();
        *lighting = {lighting->size, from.ambient, from.sunColor, from.sun, from.sunAngle, from.sunSoftness};
    });
}

scarp_status scarp_water_surface_at(const scarp_terrain* terrain, double x, double seconds, double* y) {
    return guarded({needed(terrain, y), sane(x, seconds)}, [&] {
        const std::optional<double> surface = terrain->terrain.waterSurfaceAt(x, seconds);
        if (surface) {
            *y = *surface;
        }
        return okIf(surface.has_value());
    });
}

scarp_status scarp_get_tileset(const scarp_terrain* terrain, int32_t number, scarp_tileset* tileset) {
    return guarded({needed(terrain), sized(tileset), notNegative(number)}, [&] {
        const std::vector<scarp::TilesetInfo>& all = terrain->terrain.tilesets();
        if (number < countOf(all)) {
            const scarp::TilesetInfo& from = all[number];
            *tileset = {tileset->size,
                        from.sheet.width,
                        from.sheet.height,
                        countOf(from.tiles),
                        from.id.c_str(),
                        from.sheet.rgba,
                        reinterpret_cast<const scarp_area*>(from.tiles.data())};
        }
        return okIf(number < countOf(all));
    });
}

scarp_status scarp_get_terrain(const scarp_terrain* terrain, int32_t number, const char** id) {
    return guarded({needed(terrain, id), notNegative(number)}, [&] {
        const std::vector<std::string>& all = terrain->terrain.terrains();
        if (number < countOf(all)) {
            *id = all[number].c_str();
        }
        return okIf(number < countOf(all));
    });
}
