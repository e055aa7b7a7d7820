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

/* Whose properties, fields or sprite are meant. The level's index is 0. */
enum {
    SCARP_OF_LEVEL = 0,
    SCARP_OF_LAYER = 1,
    SCARP_OF_OBJECT = 2,
    SCARP_OF_PATH = 3,
    SCARP_OF_TYPE = 4,
    SCARP_OF_JOINT = 5,
    SCARP_OF_MATERIAL = 6 /* which only has looks */
};

typedef struct scarp_hit {
    scarp_vec2 point, normal;
    double fraction;
    scarp_substance substance;
} scarp_hit;

/* The structs from here on may grow. Set `size` to the sizeof of one before you pass it. */

/* A cell of a layer that has tiles from tilesets. Its texts and its list last until the next scarp_cell_at().
 */
typedef struct scarp_cell {
    uint32_t size;
    int32_t tile;
    const char *terrain, *tileset; /* "" for none */
    const scarp_property* properties;
    int32_t property_count, flip_x, flip_y, flip_diagonal, one_way, is_hazard, is_ladder;
} scarp_cell;

typedef struct scarp_counts {
    uint32_t size;
    int32_t type_count, path_count, image_count, joint_count;
} scarp_counts;

/* What an object has besides its scarp_object. */
typedef struct scarp_placement {
    uint32_t size;
    int32_t layer;            /* -1 for in front of all */
    const char *type, *group; /* "" for none */
    int32_t visible;
} scarp_placement;

/* Which members of a scarp_value mean something. */
enum {
    SCARP_FIELD_BOOL = 0,    /* flag */
    SCARP_FIELD_INTEGER = 1, /* number */
    SCARP_FIELD_NUMBER = 2,  /* number */
    SCARP_FIELD_TEXT = 3,    /* text */
    SCARP_FIELD_COLOR = 4,   /* color */
    SCARP_FIELD_CHOICE = 5,  /* text, index */
    SCARP_FIELD_FILE = 6,    /* text */
    SCARP_FIELD_POINT = 7,   /* point */
    SCARP_FIELD_OBJECT = 8,  /* text, index, level */
    SCARP_FIELD_PATH = 9     /* text, index */
};

typedef struct scarp_field {
    uint32_t size;
    int32_t kind;
    const char *name, *enum_id;   /* "" for no enum */
    int32_t is_list, value_count; /* 1, or up to 10,000 in a list */
} scarp_field;

typedef struct scarp_value {
    uint32_t size;
    int32_t kind;
    double number;
    scarp_vec2 point;
    const char *text, *level; /* "" for none */
    int32_t flag;
    int32_t index;  /* of an object, a path or a choice; -1 if it is not there */
    uint32_t color; /* 0xrrggbb */
} scarp_value;

typedef struct scarp_frame {
    uint32_t size;
    int32_t millis;
    scarp_area area; /* of the sprite's image */
} scarp_frame;

/* To draw a frame: put its pivot on the object's centre, scale it about that, and turn it by the object's
 * angle. */
typedef struct scarp_sprite {
    uint32_t size;
    int32_t image;
    scarp_vec2 pivot; /* 0, 0 is a frame's top left corner, and 1, 1 its bottom right */
    scarp_vec2 scale; /* negative mirrors */
    double opacity;
    int32_t frame_count; /* 1 to 256 */
} scarp_sprite;

typedef struct scarp_image {
    uint32_t size;
    int32_t width, height, is_tileset;
    const char* id;
    const uint8_t* rgba; /* as scarp_read_pixels() lays them out */
} scarp_image;

typedef struct scarp_path {
    uint32_t size;
    uint32_t color;
    const char *id, *name, *group;
    const scarp_vec2 *points, *line; /* as they were placed, and all of it as straight lines */
    double length;                   /* pixels */
    int32_t point_count, line_count, loop, smooth, visible;
} scarp_path;

typedef struct scarp_rules {
    uint32_t size;
    int32_t shelter;
    double water_density; /* kg/m²; 0 if nothing floats */
} scarp_rules;

typedef struct scarp_motion {
    uint32_t size;
    int32_t path; /* -1 for none */
    double speed, pause, spin;
    const char *travel, *stops, *easing;
    int32_t running;
} scarp_motion;

typedef struct scarp_behaviour {
    uint32_t size;
    int32_t triggered_by; /* an object, or -1 */
    const char *kind, *switch_mode;
    double blast_radius, impact_speed, fuse;
    const int32_t *target_objects, *target_joints;
    int32_t target_object_count, target_joint_count;
} scarp_behaviour;

typedef struct scarp_character {
    uint32_t size;
    double run_speed, jump_height, air_control;
} scarp_character;

typedef struct scarp_joint {
    uint32_t size;
    uint32_t color;
    const char *id, *name, *type;
    scarp_vec2 from, at;
    double break_force, clearance;
    int32_t a, b, layer; /* b and layer may be -1 */
    int32_t visible, def_count;
} scarp_joint;

/* In Box2D's terms: metres and radians. Body A is what holds, and body B is the joint's `a`. */
typedef struct scarp_joint_def {
    uint32_t size;
    int32_t collide_connected, enable_limit, enable_motor;
    const char* type;
    scarp_vec2 local_anchor_a, local_anchor_b, local_axis_a, ground_anchor_a, ground_anchor_b;
    double reference_angle, lower, upper, motor_speed, max_motor_force, frequency_hz, damping_ratio;
    double length, min_length, max_length, length_a, length_b, ratio;
} scarp_joint_def;

/* A circle, a capsule, a polygon, or the opaque pixels of an image with its corner at the one point. */
typedef struct scarp_stencil {
    uint32_t size;
    int32_t point_count; /* 1 to 4,096 */
    const scarp_vec2* points;
    double radius;
    const uint8_t* rgba;           /* null for no image */
    int32_t width, height, stride; /* the last in pixels, or 0 for `width` */
} scarp_stencil;

/* Wherever this is taken, null is the same as all zeros. */
typedef struct scarp_dig_options {
    uint32_t size;
    int32_t ignore_hardness;
    double scorch;             /* up to 32 */
    int32_t only_layer, layer; /* whether to take one layer alone, and which */
} scarp_dig_options;

enum { SCARP_BUILD_ANYWHERE = 0, SCARP_BUILD_OVER = 1, SCARP_BUILD_BEHIND = 2 };

/* Pixels by material. Both lists last until the next edit that is given one of these. */
typedef struct scarp_edit_result {
    uint32_t size;
    int32_t material_count;
    const int64_t *taken, *added;
} scarp_edit_result;

enum { SCARP_ONE_WAY_SOLID = 0, SCARP_ONE_WAY_IGNORED = 1, SCARP_ONE_WAY_FROM_ABOVE = 2 };

/* Wherever this is taken, null is the same as all zeros, and looks at all solid ground. */
typedef struct scarp_filter {
    uint32_t size;
    int32_t one_way;
    const int32_t* layers;
    int32_t layer_count;
    uint32_t ignored_categories;
} scarp_filter;

typedef struct scarp_ground_point {
    uint32_t size;
    scarp_substance substance;
    scarp_vec2 point, normal;
    double distance;
} scarp_ground_point;

typedef struct scarp_mover {
    uint32_t size;
    int32_t grounded;
    scarp_vec2 position;
    double step_height, steepness; /* such as 4 and 1.5 */
    int32_t escape_reach;          /* such as 256 */
    /* What the last move met. */
    int32_t hit_wall, hit_ceiling, buried;
    scarp_vec2 normal;
    scarp_substance floor; /* -1, -1 for none */
} scarp_mover;

/* Yours to free, and it needs no terrain. */
typedef struct scarp_piece scarp_piece;

/* What it points to lasts as long as the piece. */
typedef struct scarp_piece_info {
    uint32_t size;
    int32_t layer, width, height;
    const uint8_t* rgba;
    scarp_vec2 corner, center_of_mass;
    double mass, inertia;
    const scarp_shape* shapes;
    int32_t shape_count, pixel_count;
} scarp_piece_info;

/* `shapes`, `ids` and `one_way` have the added shapes, and after them the reghosted ones. */
typedef struct scarp_shape_update {
    uint32_t size;
    int32_t removed_count, added_count, reghosted_count;
    const int64_t *removed, *ids;
    const scarp_shape* shapes;
    const uint8_t* one_way;
} scarp_shape_update;

typedef struct scarp_chain {
    uint32_t size;
    int32_t point_count, loop, one_way;
    const scarp_vec2* points;
    scarp_vec2 before, after;
    scarp_substance substance;
} scarp_chain;

typedef struct scarp_eye {
    uint32_t size;
    int32_t rays;
    scarp_vec2 at;
    double heading, field_of_view, range, fog_density;
    uint32_t fog, background;
} scarp_eye;

typedef struct scarp_sighting {
    uint32_t size;
    int32_t hit;
    double distance, depth;
    scarp_vec2 point;
    scarp_substance ground; /* -1, -1 for none */
    int32_t object, shape;
    uint32_t color;
} scarp_sighting;

/* What the older structs have no room for. Members that the owner lacks are 0, or "". */
typedef struct scarp_looks {
    uint32_t size;
    uint32_t sky, water; /* of the level */
    uint32_t trim_color; /* of a material */
    int32_t trim;
    const char* name;  /* of a layer or a material */
    scarp_vec2 extent; /* of an object or a type: its size */
} scarp_looks;

typedef struct scarp_light {
    uint32_t size;
    int32_t shadows;
    double strength, range, softness, cone;
} scarp_light;

typedef struct scarp_lighting {
    uint32_t size;
    uint32_t ambient, sun_color;
    double sun, sun_angle, sun_softness;
} scarp_lighting;

typedef struct scarp_tileset {
    uint32_t size;
    int32_t width, height, tile_count;
    const char* id;
    const uint8_t* rgba;
    const scarp_area* tiles;
} scarp_tileset;

/* Of the library that is running: 0x010203 for 1.2.3. */
uint32_t scarp_version(void);

/* Why this thread's last failed call failed. */
const char* scarp_error(void);

/* A .scarp level or a JSON export. On failure *terrain is null. */
scarp_status scarp_load(const char* path, scarp_terrain** terrain);
scarp_status scarp_parse(const char* text, size_t size, scarp_terrain** terrain);
scarp_status scarp_load_level(const char* project, const char* name, scarp_terrain** terrain);
/* Count `number` up from 0 until the answer is SCARP_NOTHING. The name lasts until this thread's next call of
 * it. */
scarp_status scarp_level_name(const char* project, int32_t number, const char** name);
scarp_status scarp_empty(int32_t width, int32_t height, scarp_terrain** terrain);
scarp_status scarp_from_pixels(const uint8_t* rgba, int32_t width, int32_t height, scarp_terrain** terrain);
scarp_status scarp_from_image(const char* path, scarp_terrain** terrain);
scarp_status scarp_generate(const char* generator, int32_t width, int32_t height, uint32_t seed,
                            scarp_terrain** terrain);
scarp_status scarp_copy(const scarp_terrain* terrain, scarp_terrain** copy);
scarp_status scarp_assign(scarp_terrain* terrain, const scarp_terrain* from); /* rolls back to a copy */
void scarp_free(scarp_terrain* terrain);                                      /* null is fine */

scarp_status scarp_get_info(const scarp_terrain* terrain, scarp_info* info);
scarp_status scarp_get_material(const scarp_terrain* terrain, int32_t index, scarp_material* material);
scarp_status scarp_get_layer(const scarp_terrain* terrain, int32_t index, scarp_layer* layer);
scarp_status scarp_get_object(scarp_terrain* terrain, int32_t index, scarp_object* object);
scarp_status scarp_get_properties(scarp_terrain* terrain, int32_t owner, int32_t index,
                                  const scarp_property** properties, int32_t* count);

/* Types, fields, sprites and paths. But for scarp_get_type(), these allocate nothing, and all that they hand
 * out lasts until the terrain is freed or assigned to. Each takes constant time, unless it says otherwise. */
scarp_status scarp_get_counts(const scarp_terrain* terrain, scarp_counts* counts);
/* As a new instance at 0, 0 would be. Its pieces last until the next scarp_get_type(). */
scarp_status scarp_get_type(scarp_terrain* terrain, int32_t index, scarp_object* type);
scarp_status scarp_get_placement(const scarp_terrain* terrain, int32_t object, scarp_placement* placement);

/* Count `number` up from 0 until the answer is SCARP_NOTHING. There are at most 256. */
scarp_status scarp_get_field(const scarp_terrain* terrain, int32_t owner, int32_t index, int32_t number,
                             scarp_field* field);
/* `item` is 0, or a place in a list. SCARP_NOTHING if there is no such field or item. Linear in the fields.
 */
scarp_status scarp_get_value(const scarp_terrain* terrain, int32_t owner, int32_t index, const char* name,
                             int32_t item, scarp_value* value);

/* SCARP_NOTHING if the owner has no sprite, as only an object or a type can, or no frame with that number. */
scarp_status scarp_get_sprite(const scarp_terrain* terrain, int32_t owner, int32_t index,
                              scarp_sprite* sprite);
scarp_status scarp_get_frame(const scarp_terrain* terrain, int32_t owner, int32_t index, int32_t number,
                             scarp_frame* frame);
/* The one that shows so long after the start. Linear in the frames. */
scarp_status scarp_frame_at(const scarp_terrain* terrain, int32_t owner, int32_t index, double seconds,
                            scarp_frame* frame);
scarp_status scarp_get_image(const scarp_terrain* terrain, int32_t index, scarp_image* image);

scarp_status scarp_get_path(const scarp_terrain* terrain, int32_t index, scarp_path* path);
/* So many pixels along it: round and round a loop, or else up to an end. Logarithmic in its line. */
scarp_status scarp_point_at(const scarp_terrain* terrain, int32_t path, double distance, scarp_vec2* point);

/* For the level, a layer, a material, an object or a type. */
scarp_status scarp_get_looks(const scarp_terrain* terrain, int32_t owner, int32_t index, scarp_looks* looks);
/* SCARP_NOTHING unless the object is a camera. */
scarp_status scarp_get_camera(const scarp_terrain* terrain, int32_t object, scarp_eye* eye);
/* SCARP_NOTHING unless the owner is an object or a type that is a light, or a material that glows. */
scarp_status scarp_get_light(const scarp_terrain* terrain, int32_t owner, int32_t index, scarp_light* light);
scarp_status scarp_get_lighting(const scarp_terrain* terrain, scarp_lighting* lighting);
/* For these two, count `number` up from 0 until the answer is SCARP_NOTHING. */
scarp_status scarp_get_tileset(const scarp_terrain* terrain, int32_t number, scarp_tileset* tileset);
scarp_status scarp_get_terrain(const scarp_terrain* terrain, int32_t number, const char** id);

/* Machines. These allocate nothing either. For an object or a type as the owner, the answer is SCARP_NOTHING
 * if it is not kinematic, or is no spawn point. */
scarp_status scarp_get_rules(const scarp_terrain* terrain, scarp_rules* rules);
scarp_status scarp_get_motion(const scarp_terrain* terrain, int32_t owner, int32_t index,
                              scarp_motion* motion);
scarp_status scarp_get_character(const scarp_terrain* terrain, int32_t owner, int32_t index,
                                 scarp_character* character);
scarp_status scarp_get_behaviour(const scarp_terrain* terrain, int32_t owner, int32_t index,
                                 scarp_behaviour* behaviour);
scarp_status scarp_center_at(const scarp_terrain* terrain, int32_t object, double seconds,
                             scarp_vec2* center);
/* The numbers of the rooted objects that have no ground at their feet. */
scarp_status scarp_uprooted(scarp_terrain* terrain, const int32_t** objects, int32_t* count);
/* SCARP_NOTHING if the level has no water. */
scarp_status scarp_water_surface_at(const scarp_terrain* terrain, double x, double seconds, double* y);
scarp_status scarp_get_joint(const scarp_terrain* terrain, int32_t index, scarp_joint* joint);
/* SCARP_NOTHING if the joint has no definition with that number. */
scarp_status scarp_get_joint_def(const scarp_terrain* terrain, int32_t joint, int32_t number,
                                 scarp_joint_def* def);

scarp_status scarp_carve(scarp_terrain* terrain, double x, double y, double radius);
scarp_status scarp_fill(scarp_terrain* terrain, double x, double y, double radius, int32_t layer,
                        int32_t material);
/* A material of -1 erases. */
scarp_status scarp_fill_polygon(scarp_terrain* terrain, const scarp_vec2* polygon, int32_t count,
                                int32_t layer, int32_t material);

/* SCARP_NOTHING if nothing has changed. `result` may be null. */
scarp_status scarp_dig(scarp_terrain* terrain, const scarp_stencil* stencil, const scarp_dig_options* options,
                       scarp_edit_result* result);
scarp_status scarp_build(scarp_terrain* terrain, const scarp_stencil* stencil, int32_t layer,
                         int32_t material, int32_t rule, scarp_edit_result* result);
/* The stencil must have an image. */
scarp_status scarp_stamp(scarp_terrain* terrain, const scarp_stencil* picture, int32_t layer,
                         int32_t material, int32_t rule, scarp_edit_result* result);
/* A layer of -1 is all ground and its art. */
scarp_status scarp_paint(scarp_terrain* terrain, const scarp_stencil* stencil, uint32_t color, double opacity,
                         double softness, int32_t layer);
/* It reads the cell's terrain, tileset, tile and flips. Null is the same as "", and a null cell is an empty
 * one. */
scarp_status scarp_set_cell(scarp_terrain* terrain, double x, double y, int32_t layer, const scarp_cell* cell,
                            int32_t material);

/* The list is the terrain's, but each piece in it is yours. */
scarp_status scarp_take_loose_pieces(scarp_terrain* terrain, scarp_piece* const** pieces, int32_t* count);
scarp_status scarp_get_piece(const scarp_piece* piece, scarp_piece_info* info);
/* The same for what is left, in a list that is the piece's. SCARP_NOTHING if the blast takes nothing. */
scarp_status scarp_carve_piece(scarp_piece* piece, double x, double y, double radius, double scorch,
                               scarp_piece* const** pieces, int32_t* count);
void scarp_free_piece(scarp_piece* piece); /* null is fine */

/* `substance` and `hit` may be null. */
scarp_status scarp_at(const scarp_terrain* terrain, double x, double y, scarp_substance* substance);
scarp_status scarp_raycast(const scarp_terrain* terrain, double x0, double y0, double x1, double y1,
                           scarp_hit* hit);

scarp_status scarp_overlap(const scarp_terrain* terrain, const scarp_stencil* stencil,
                           const scarp_filter* filter, scarp_substance* substance);
scarp_status scarp_sweep(const scarp_terrain* terrain, const scarp_stencil* stencil, double x, double y,
                         const scarp_filter* filter, scarp_hit* hit);

scarp_status scarp_nearest(const scarp_terrain* terrain, double x, double y, double reach,
                           const scarp_filter* filter, scarp_ground_point* found);
scarp_status scarp_free_spot(const scarp_terrain* terrain, const scarp_stencil* stencil, int32_t reach,
                             const scarp_filter* filter, scarp_vec2* move);
/* For these two, `room` is how many numbers there is room for: one for each material, or for each pixel. */
scarp_status scarp_count_materials(const scarp_terrain* terrain, const scarp_stencil* stencil,
                                   const scarp_filter* filter, int64_t* counts, size_t room);
scarp_status scarp_read_materials(const scarp_terrain* terrain, const scarp_area* area,
                                  const scarp_filter* filter, int16_t* materials, size_t room);
/* Here a null filter is SCARP_ONE_WAY_FROM_ABOVE. */
scarp_status scarp_move(const scarp_terrain* terrain, scarp_mover* mover, const scarp_stencil* shape,
                        double x, double y, const scarp_filter* filter);

/* <scarp/flatland.h>. Each terrain has one Flatland. */
scarp_status scarp_set_flat_shapes(scarp_terrain* terrain, const scarp_stencil* const* stencils,
                                   const uint32_t* colors, int32_t count);
scarp_status scarp_place_object(scarp_terrain* terrain, int32_t object, double x, double y, double angle);
scarp_status scarp_hide_object(scarp_terrain* terrain, int32_t object);
/* `sightings` has room for the eye's rays, and the size of the first is set. It may be null. */
scarp_status scarp_look(scarp_terrain* terrain, const scarp_eye* eye, scarp_sighting* sightings);
scarp_status scarp_draw_strip(const scarp_terrain* terrain, int32_t height, int32_t perspective,
                              uint8_t* rgba, size_t size);

scarp_status scarp_save(scarp_terrain* terrain, const char** text, size_t* size); /* scarp_parse() reads it */
scarp_status scarp_checksum(const scarp_terrain* terrain, uint64_t* checksum);
scarp_status scarp_diff(scarp_terrain* terrain, const scarp_terrain* base, const uint8_t** bytes,
                        size_t* size);
/* SCARP_BAD_FILE if the bytes are damaged, or start from another state. */
scarp_status scarp_apply(scarp_terrain* terrain, const uint8_t* bytes, size_t size);

scarp_status scarp_cell_at(scarp_terrain* terrain, double x, double y, int32_t layer, scarp_cell* cell);

scarp_status scarp_take_changed_chunks(scarp_terrain* terrain, const int32_t** chunks, int32_t* count);
scarp_status scarp_shapes_of(scarp_terrain* terrain, int32_t chunk, const scarp_shape** shapes,
                             int32_t* count);
/* 1 or 0 for each of those shapes. */
scarp_status scarp_one_way_of(scarp_terrain* terrain, int32_t chunk, const uint8_t** flags, int32_t* count);

scarp_status scarp_take_shape_update(scarp_terrain* terrain, scarp_shape_update* update);
/* Each of these two finds some chains, and scarp_get_chain() reads those that were found last. */
scarp_status scarp_chains_of(scarp_terrain* terrain, int32_t chunk, int32_t* count);
scarp_status scarp_outlines(scarp_terrain* terrain, int32_t* count);
scarp_status scarp_get_chain(const scarp_terrain* terrain, int32_t index, scarp_chain* chain);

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
