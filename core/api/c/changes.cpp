// The C functions for the shapes and pixels that a game keeps up to date.

#include "core/api/c/calls.h"

#include <cstddef>

using namespace scarp::c;
using scarp::Terrain;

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

scarp_status scarp_uprooted(scarp_terrain* terrain, const int32_t** objects, int32_t* count) {
    return guarded({needed(terrain, objects, count)}, [&] {
        terrain->uprooted = terrain->terrain.uprooted();
        *objects = terrain->uprooted.data();
        *count = countOf(terrain->uprooted);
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

scarp_status scarp_take_shape_update(scarp_terrain* terrain, scarp_shape_update* update) {
    return guarded({needed(terrain), sized(update)}, [&] {
        if (!terrain->untoldUpdate) {
            terrain->untoldUpdate = terrain->terrain.takeShapeUpdate();
        }
        const scarp::ShapeUpdate& from = *terrain->untoldUpdate;
        scarp_terrain::Update lists = {from.removed, {}, {}, {}};
        for (const auto* shapes : {&from.added, &from.reghosted}) {
            for (const scarp::ShapeUpdate::Shape& shape : *shapes) {
                lists.ids.push_back(shape.id);
                lists.shapes.push_back(toC(shape.shape));
                lists.oneWay.push_back(shape.oneWay ? 1 : 0);
            }
        }
        const scarp_terrain::Update& kept = terrain->update = std::move(lists);
        *update = {update->size,        countOf(from.removed), countOf(from.added), countOf(from.reghosted),
                   kept.removed.data(), kept.ids.data(),       kept.shapes.data(),  kept.oneWay.data()};
        terrain->untoldUpdate.reset();
    });
}

scarp_status scarp_chains_of(scarp_terrain* terrain, int32_t chunk, int32_t* count) {
    return guarded({needed(terrain, count)},
                   [&] { *count = countOf(terrain->chains = terrain->terrain.chainsOf(chunk)); });
}

scarp_status scarp_outlines(scarp_terrain* terrain, int32_t* count) {
    return guarded({needed(terrain, count)},
                   [&] { *count = countOf(terrain->chains = terrain->terrain.outlines()); });
}

scarp_status scarp_get_chain(const scarp_terrain* terrain, int32_t index, scarp_chain* chain) {
    static_assert(sizeof(scarp_vec2) == sizeof(scarp::Vec2) &&
                  offsetof(scarp_vec2, y) == offsetof(scarp::Vec2, y));
    if (terrain == nullptr) {
        return refuse(SCARP_BAD_ARGUMENT, needed(terrain));
    }
    const bool isThere = index >= 0 && index < countOf(terrain->chains);
    return guarded({sized(chain), isThere ? nullptr : "there is no chain with this number"}, [&] {
        const scarp::TerrainChain& from = terrain->chains[index];
        *chain = {chain->size,
                  countOf(from.points),
                  from.loop,
                  from.oneWay,
                  reinterpret_cast<const scarp_vec2*>(from.points.data()),
                  toC(from.before),
                  toC(from.after),
                  toC(from.substance)};
    });
}
