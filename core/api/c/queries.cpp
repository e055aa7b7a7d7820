// The C functions that ask about the ground, and look at it from inside.

#include "core/api/c/calls.h"

#include <cstring>
#include <span>

using namespace scarp::c;
using scarp::Terrain;

namespace {

scarp::Flatland& flatlandOf(scarp_terrain* terrain) {
    if (!terrain->flatland) {
        terrain->flatland = std::make_unique<scarp::Flatland>();
    }
    return *terrain->flatland;
}

} // namespace

ArgumentError scarp::c::valid(const scarp_stencil* stencil) {
    if (const ArgumentError problem = sized(stencil)) {
        return problem;
    }
    if (stencil->points == nullptr || within(stencil->point_count, 1, limits::pathPoints) != nullptr) {
        return "a stencil needs from 1 to 4,096 points";
    }
    for (const scarp_vec2 point : std::span(stencil->points, stencil->point_count)) {
        if (const ArgumentError problem = sane(point.x, point.y)) {
            return problem;
        }
    }
    if (stencil->rgba != nullptr && (std::min(stencil->width, stencil->height) < 1 ||
                                     std::max(stencil->width, stencil->height) > limits::imageSide ||
                                     (stencil->stride != 0 && stencil->stride < stencil->width))) {
        return "an image needs from 1 to 16,384 pixels along each side, in rows that do not overlap";
    }
    return within(stencil->radius, 0, limits::coordinate);
}

ArgumentError scarp::c::valid(const scarp_terrain* handle, const scarp_filter* filter) {
    if (filter == nullptr || sized(filter) != nullptr) {
        return sizedIfAny(filter);
    }
    if (filter->layer_count < 0 || (filter->layer_count > 0 && filter->layers == nullptr)) {
        return "a filter's layers are missing";
    }
    for (const int32_t layer : std::span(filter->layers, filter->layer_count)) {
        if (const ArgumentError problem = indexIn(handle, &Terrain::layers, layer)) {
            return problem;
        }
    }
    return within(filter->one_way, 0, SCARP_ONE_WAY_FROM_ABOVE);
}

scarp::Stencil scarp::c::fromC(const scarp_stencil& stencil) {
    Stencil result = {{}, stencil.radius, {stencil.rgba, stencil.width, stencil.height, stencil.stride}};
    for (const scarp_vec2 point : std::span(stencil.points, stencil.point_count)) {
        result.points.push_back({point.x, point.y});
    }
    return result;
}

scarp::GroundFilter scarp::c::fromC(const scarp_filter* filter) {
    if (filter == nullptr) {
        return {};
    }
    const std::span layers(filter->layers, filter->layer_count);
    return {static_cast<OneWayRule>(filter->one_way),
            {layers.begin(), layers.end()},
            static_cast<std::uint16_t>(~filter->ignored_categories)};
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
            *hit = toC(*found);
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

scarp_status scarp_overlap(const scarp_terrain* terrain, const scarp_stencil* stencil,
                           const scarp_filter* filter, scarp_substance* substance) {
    return guarded({needed(terrain), valid(stencil), valid(terrain, filter)}, [&] {
        const std::optional<scarp::Substance> found =
            terrain->terrain.overlap(fromC(*stencil), fromC(filter));
        if (found && substance != nullptr) {
            *substance = toC(*found);
        }
        return okIf(found.has_value());
    });
}

scarp_status scarp_sweep(const scarp_terrain* terrain, const scarp_stencil* stencil, double x, double y,
                         const scarp_filter* filter, scarp_hit* hit) {
    return guarded({needed(terrain), valid(stencil), sane(x, y), valid(terrain, filter)}, [&] {
        const std::optional<scarp::RayHit> found =
            terrain->terrain.sweep(fromC(*stencil), {x, y}, fromC(filter));
        if (found && hit != nullptr) {
            *hit = toC(*found);
        }
        return okIf(found.has_value());
    });
}

scarp_status scarp_nearest(const scarp_terrain* terrain, double x, double y, double reach,
                           const scarp_filter* filter, scarp_ground_point* found) {
    return guarded(
        {needed(terrain), sane(x, y, reach), notNegative(reach), valid(terrain, filter), sized(found)}, [&] {
            const std::optional<scarp::GroundPoint> from =
                terrain->terrain.nearest({x, y}, reach, fromC(filter));
            if (from) {
                *found = {found->size, toC(from->substance), toC(from->point), toC(from->normal),
                          from->distance};
            }
            return okIf(from.has_value());
        });
}

scarp_status scarp_free_spot(const scarp_terrain* terrain, const scarp_stencil* stencil, int32_t reach,
                             const scarp_filter* filter, scarp_vec2* move) {
    return guarded({needed(terrain, move), valid(stencil), within(reach, 0, 4096), valid(terrain, filter)},
                   [&] {
                       const std::optional<scarp::Vec2> found =
                           terrain->terrain.freeSpot(fromC(*stencil), reach, fromC(filter));
                       if (found) {
                           *move = toC(*found);
                       }
                       return okIf(found.has_value());
                   });
}

scarp_status scarp_count_materials(const scarp_terrain* terrain, const scarp_stencil* stencil,
                                   const scarp_filter* filter, int64_t* counts, size_t room) {
    if (terrain == nullptr) {
        return refuse(SCARP_BAD_ARGUMENT, needed(terrain));
    }
    const bool fits = terrain->terrain.materials().size() <= room;
    return guarded(
        {needed(counts), valid(stencil), valid(terrain, filter),
         fits ? nullptr : "the counts do not fit in the buffer"},
        [&] { std::ranges::copy(terrain->terrain.countMaterials(fromC(*stencil), fromC(filter)), counts); });
}

scarp_status scarp_read_materials(const scarp_terrain* terrain, const scarp_area* area,
                                  const scarp_filter* filter, int16_t* materials, size_t room) {
    const scarp_area wanted = area != nullptr ? *area : scarp_area();
    const bool fits = 1.0 * wanted.width * wanted.height <= static_cast<double>(room);
    return guarded({needed(terrain, area, materials), sane(wanted.x, wanted.y, wanted.width, wanted.height),
                    notNegative(std::min(wanted.width, wanted.height)), valid(terrain, filter),
                    fits ? nullptr : "the materials do not fit in the buffer"},
                   [&] {
                       terrain->terrain.readMaterials({wanted.x, wanted.y, wanted.width, wanted.height},
                                                      materials, fromC(filter));
                   });
}

scarp_status scarp_move(const scarp_terrain* terrain, scarp_mover* mover, const scarp_stencil* shape,
                        double x, double y, const scarp_filter* filter) {
    const scarp_mover from = sized(mover) == nullptr ? *mover : scarp_mover();
    return guarded({needed(terrain), sized(mover), valid(shape), sane(from.position.x, from.position.y),
                    within(x, -4096, 4096), within(y, -4096, 4096), within(from.step_height, 0, 256),
                    within(from.steepness, 0.01, 100), within(from.escape_reach, 0, 4096),
                    valid(terrain, filter)},
                   [&] {
                       scarp::Mover moved = {fromC(*shape),
                                             {from.position.x, from.position.y},
                                             from.step_height,
                                             from.steepness,
                                             from.escape_reach};
                       moved.grounded = from.grounded != 0;
                       if (filter != nullptr) {
                           moved.filter = fromC(filter);
                       }
                       terrain->terrain.move(moved, {x, y});
                       *mover = {from.size,      moved.grounded,    toC(moved.position), from.step_height,
                                 from.steepness, from.escape_reach, moved.hitWall,       moved.hitCeiling,
                                 moved.buried,   toC(moved.normal), toC(moved.floor)};
                   });
}

scarp_status scarp_set_flat_shapes(scarp_terrain* terrain, const scarp_stencil* const* stencils,
                                   const uint32_t* colors, int32_t count) {
    return guarded({needed(terrain), notNegative(count), count > 0 ? needed(stencils, colors) : nullptr},
                   [&]() -> scarp_status {
                       std::vector<scarp::FlatShape> shapes;
                       for (int32_t i = 0; i < count; ++i) {
                           if (const ArgumentError problem = valid(stencils[i])) {
                               return refuse(SCARP_BAD_ARGUMENT, problem);
                           }
                           shapes.push_back({fromC(*stencils[i]), colors[i]});
                       }
                       flatlandOf(terrain).setShapes(shapes);
                       return SCARP_OK;
                   });
}

scarp_status scarp_place_object(scarp_terrain* terrain, int32_t object, double x, double y, double angle) {
    return guarded({needed(terrain), indexIn(terrain, &Terrain::objects, object), sane(x, y, angle)}, [&] {
        flatlandOf(terrain).placeObject(object, {x, y}, angle);
    });
}

scarp_status scarp_hide_object(scarp_terrain* terrain, int32_t object) {
    return guarded({needed(terrain), indexIn(terrain, &Terrain::objects, object)},
                   [&] { flatlandOf(terrain).hideObject(object); });
}

scarp_status scarp_look(scarp_terrain* terrain, const scarp_eye* eye, scarp_sighting* sightings) {
    return guarded({needed(terrain), sized(eye), sizedIfAny(sightings)}, [&]() -> scarp_status {
        const std::vector<scarp::Sighting> seen =
            flatlandOf(terrain).look(terrain->terrain, {{eye->at.x, eye->at.y},
                                                        eye->heading,
                                                        eye->field_of_view,
                                                        eye->rays,
                                                        eye->range,
                                                        eye->fog_density,
                                                        eye->fog,
                                                        eye->background});
        if (seen.empty()) {
            return refuse(SCARP_BAD_ARGUMENT, "a number of the eye is outside its limits");
        }
        terrain->rays = countOf(seen);
        // The caller's struct may be a later and larger one.
        const uint32_t size = sightings != nullptr ? sightings->size : 0;
        for (std::size_t i = 0; i < seen.size() && size > 0; ++i) {
            const scarp::Sighting& from = seen[i];
            const scarp_sighting sighting = {size,        from.hit,        from.distance,
                                             from.depth,  toC(from.point), toC(from.ground),
                                             from.object, from.shape,      from.color};
            std::memcpy(reinterpret_cast<char*>(sightings) + i * size, &sighting, sizeof(sighting));
        }
        return SCARP_OK;
    });
}

scarp_status scarp_draw_strip(const scarp_terrain* terrain, int32_t height, int32_t perspective,
                              uint8_t* rgba, size_t size) {
    if (terrain == nullptr) {
        return refuse(SCARP_BAD_ARGUMENT, needed(terrain));
    }
    const bool fits = 4.0 * terrain->rays * height <= static_cast<double>(size);
    return guarded(
        {needed(rgba), within(height, 1, 4096), fits ? nullptr : "the pixels do not fit in the buffer"}, [&] {
            if (terrain->rays > 0) {
                terrain->flatland->drawStrip(rgba, height, perspective != 0);
            }
            return okIf(terrain->rays > 0);
        });
}
