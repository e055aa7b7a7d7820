#ifndef SCARP_SCARP_H
#define SCARP_SCARP_H

/* The C interface to a level's destructible ground: libscarp, or scarp::c in CMake. Each function is the one
 * of that name in <scarp/terrain.h>, which says more.
 *
 * Positions are pixels, with y down. Text is UTF-8. Nothing is thrown. What a function hands out belongs to
 * the terrain: text lasts until it is freed or assigned to, and a list until the next call of that function
 * on it.
 *
 * A call that fails changes nothing, even for lack of memory: the terrain is as it was, and so is all that
 * the call would have written to, but for a new terrain, which is null. Make it again, and it gives what it
 * would have given. */

#include <stddef.h>
#include <stdint.h>

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C */
#ifdef __cplusplus
extern "C" {
#endif

/* Below zero is a failure, which scarp_error() explains. */
typedef int32_t scarp_status;
enum {
    SCARP_OK = 0,
    SCARP_NOTHING = 1, /* no ground there, no hit, or no change */
    SCARP_BAD_ARGUMENT = -1,
    SCARP_BAD_FILE = -2,
    SCARP_OUT_OF_MEMORY = -3,
    SCARP_INTERNAL_ERROR = -4
};

typedef struct scarp_terrain scarp_terrain;

typedef struct scarp_vec2 {
    double x, y;
} scarp_vec2;

typedef struct scarp_area {
    int32_t x, y, width, height;
} scarp_area;

typedef struct scarp_substance {
    int32_t layer, material;
} scarp_substance;

typedef struct scarp_info {
    double pixels_per_meter;
    scarp_vec2 gravity; /* m/s² */
    int32_t width, height;
    int32_t water_line; /* -1 for none */
    int32_t material_count, layer_count, object_count, wall_count;
    scarp_area walls[4];
} scarp_info;

typedef struct scarp_material {
    const char* id;
    double friction, restitution, hardness, density;
    int32_t indestructible;
    uint32_t color;
} scarp_material;

typedef struct scarp_layer {
    const char* id;
    double opacity;
    scarp_vec2 parallax;
    int32_t solid, one_way, category, mask, visible, destructible, cell;
} scarp_layer;

/* An edge has 2 points and ghost vertices. A convex polygon has 3 to 8 points. */
typedef struct scarp_shape {
    scarp_vec2 points[8];
    scarp_vec2 before, after;
    scarp_substance substance;
    int32_t count;
} scarp_shape;

typedef struct scarp_object {
    const char *id, *name, *kind, *body;
    scarp_vec2 center;
    double angle, radius;
    scarp_vec2 velocity;
    double density, friction, restitution, field_of_view, range;
    const scarp_shape* pieces; /* until the next scarp_get_object() */
    int32_t piece_count, fixed_rotation, bullet;
    uint32_t color;
} scarp_object;

typedef struct scarp_property {
    const char *name, *value;
} scarp_property;

/* Whose properties are meant. The level's index is 0. */
enum { SCARP_OF_LEVEL = 0, SCARP_OF_LAYER = 1, SCARP_OF_OBJECT = 2 };

typedef struct scarp_hit {
    scarp_vec2 point, normal;
    double fraction;
    scarp_substance substance;
} scarp_hit;

/* A cell of a layer that has tiles from tilesets. Set `size` to sizeof(scarp_cell) before you pass it. Its
   texts and its list last until the next scarp_cell_at(). */
typedef struct scarp_cell {
    uint32_t size;
    int32_t tile;
    const char *terrain, *tileset; /* "" for none */
    const scarp_property* properties;
    int32_t property_count, flip_x, flip_y, flip_diagonal, one_way;
} scarp_cell;

/* Why this thread's last failed call failed. */
const char* scarp_error(void);

/* A .scarp level or a JSON export. On failure *terrain is null. */
scarp_status scarp_load(const char* path, scarp_terrain** terrain);
scarp_status scarp_parse(const char* text, size_t size, scarp_terrain** terrain);
scarp_status scarp_copy(const scarp_terrain* terrain, scarp_terrain** copy);
scarp_status scarp_assign(scarp_terrain* terrain, const scarp_terrain* from); /* rolls back to a copy */
void scarp_free(scarp_terrain* terrain);                                      /* null is fine */

scarp_status scarp_get_info(const scarp_terrain* terrain, scarp_info* info);
scarp_status scarp_get_material(const scarp_terrain* terrain, int32_t index, scarp_material* material);
scarp_status scarp_get_layer(const scarp_terrain* terrain, int32_t index, scarp_layer* layer);
scarp_status scarp_get_object(scarp_terrain* terrain, int32_t index, scarp_object* object);
scarp_status scarp_get_properties(scarp_terrain* terrain, int32_t owner, int32_t index,
                                  const scarp_property** properties, int32_t* count);

scarp_status scarp_carve(scarp_terrain* terrain, double x, double y, double radius);
scarp_status scarp_fill(scarp_terrain* terrain, double x, double y, double radius, int32_t layer,
                        int32_t material);
/* A material of -1 erases. */
scarp_status scarp_fill_polygon(scarp_terrain* terrain, const scarp_vec2* polygon, int32_t count,
                                int32_t layer, int32_t material);

/* `substance` and `hit` may be null. */
scarp_status scarp_at(const scarp_terrain* terrain, double x, double y, scarp_substance* substance);
scarp_status scarp_raycast(const scarp_terrain* terrain, double x0, double y0, double x1, double y1,
                           scarp_hit* hit);

scarp_status scarp_cell_at(scarp_terrain* terrain, double x, double y, int32_t layer, scarp_cell* cell);

scarp_status scarp_take_changed_chunks(scarp_terrain* terrain, const int32_t** chunks, int32_t* count);
scarp_status scarp_shapes_of(scarp_terrain* terrain, int32_t chunk, const scarp_shape** shapes,
                             int32_t* count);
/* 1 or 0 for each of those shapes. */
scarp_status scarp_one_way_of(scarp_terrain* terrain, int32_t chunk, const uint8_t** flags, int32_t* count);

scarp_status scarp_set_time(scarp_terrain* terrain, double seconds); /* of animated tiles */
scarp_status scarp_take_changed_pixels(scarp_terrain* terrain, const scarp_area** areas, int32_t* count);
/* `size` is the room at `rgba`, in bytes. A layer of -1 is all that are visible. */
scarp_status scarp_read_pixels(const scarp_terrain* terrain, const scarp_area* area, int32_t layer,
                               uint8_t* rgba, size_t size);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

#endif
