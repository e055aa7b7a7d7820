#include "core/api/c/calls.h"

#include <array>
#include <cstdio>

using namespace scarp::c;
using scarp::Terrain;

namespace {

thread_local std::array<char, 1024> lastError; // of a fixed size, so that keeping it cannot fail

template <class Load>
scarp_status loadInto(scarp_terrain** handle, ArgumentError problem, const Load& load,
                      scarp_status failure = SCARP_BAD_FILE) {
    if (handle == nullptr) {
        return refuse(SCARP_BAD_ARGUMENT, needed(handle));
    }
    *handle = nullptr;
    return guarded({problem}, [&]() -> scarp_status {
        std::string error;
        const std::optional<scarp::Terrain> terrain = load(&error);
        if (!terrain) {
            return refuse(failure, error.c_str());
        }
        *handle = new scarp_terrain{*terrain};
        return SCARP_OK;
    });
}

} // namespace

scarp_status scarp::c::refuse(scarp_status status, const char* cause) {
    std::snprintf(lastError.data(), lastError.size(), "%s", cause);
    return status;
}

uint32_t scarp_version() {
    return SCARP_VERSION_NUMBER;
}

const char* scarp_error() {
    return lastError.data();
}

scarp_status scarp_load(const char* path, scarp_terrain** terrain) {
    return loadInto(terrain, needed(path),
                    [&](std::string* error) { return Terrain::load(pathOf(path), error); });
}

scarp_status scarp_parse(const char* text, size_t size, scarp_terrain** terrain) {
    return loadInto(terrain, needed(text), [&](std::string* error) {
        return Terrain::parse({text, size}, error);
    });
}

scarp_status scarp_load_level(const char* project, const char* name, scarp_terrain** terrain) {
    return loadInto(terrain, needed(project, name),
                    [&](std::string* error) { return Terrain::loadLevel(pathOf(project), name, error); });
}

scarp_status scarp_level_name(const char* project, int32_t number, const char** name) {
    return guarded({needed(project, name), notNegative(number)}, [&]() -> scarp_status {
        thread_local std::array<char, 4096>
            kept; // longer than any file's name. See PerThread for why it is no string
        std::string error;
        std::optional<std::vector<std::string>> names = Terrain::levelsOf(pathOf(project), &error);
        if (!names) {
            return refuse(SCARP_BAD_FILE, error.c_str());
        }
        if (number < countOf(*names)) {
            kept[(*names)[number].copy(kept.data(), kept.size() - 1)] = '\0';
            *name = kept.data();
        }
        return okIf(number < countOf(*names));
    });
}

scarp_status scarp_empty(int32_t width, int32_t height, scarp_terrain** terrain) {
    return loadInto(
        terrain, nullptr, [&](std::string* error) { return Terrain::empty(width, height, error); },
        SCARP_BAD_ARGUMENT);
}

scarp_status scarp_from_pixels(const uint8_t* rgba, int32_t width, int32_t height, scarp_terrain** terrain) {
    return loadInto(
        terrain, needed(rgba),
        [&](std::string* error) {
            return Terrain::fromPixels({rgba, width, height}, error);
        },
        SCARP_BAD_ARGUMENT);
}

scarp_status scarp_from_image(const char* path, scarp_terrain** terrain) {
    return loadInto(terrain, needed(path),
                    [&](std::string* error) { return Terrain::fromImage(pathOf(path), error); });
}

scarp_status scarp_generate(const char* generator, int32_t width, int32_t height, uint32_t seed,
                            scarp_terrain** terrain) {
    return loadInto(
        terrain, needed(generator),
        [&](std::string* error) { return Terrain::generate(generator, width, height, seed, error); },
        SCARP_BAD_ARGUMENT);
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

scarp_status scarp_save(scarp_terrain* terrain, const char** text, size_t* size) {
    return guarded({needed(terrain, text, size)}, [&] {
        terrain->saved = terrain->terrain.save();
        *text = terrain->saved.c_str();
        *size = terrain->saved.size();
    });
}

scarp_status scarp_checksum(const scarp_terrain* terrain, uint64_t* checksum) {
    return guarded({needed(terrain, checksum)}, [&] { *checksum = terrain->terrain.checksum(); });
}

scarp_status scarp_diff(scarp_terrain* terrain, const scarp_terrain* base, const uint8_t** bytes,
                        size_t* size) {
    return guarded({needed(terrain, base, bytes, size)}, [&]() -> scarp_status {
        std::vector<uint8_t> difference = terrain->terrain.diff(base->terrain);
        if (difference.empty()) {
            return refuse(SCARP_BAD_ARGUMENT, "the two terrains are of different levels");
        }
        terrain->difference = std::move(difference);
        *bytes = terrain->difference.data();
        *size = terrain->difference.size();
        return SCARP_OK;
    });
}

scarp_status scarp_apply(scarp_terrain* terrain, const uint8_t* bytes, size_t size) {
    return guarded({needed(terrain, bytes)}, [&]() -> scarp_status {
        std::string error;
        return terrain->terrain.apply(bytes, size, &error) ? SCARP_OK : refuse(SCARP_BAD_FILE, error.c_str());
    });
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
