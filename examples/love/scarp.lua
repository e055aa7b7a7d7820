-- As much of <scarp/scarp.h> as this example needs.
local ffi = require("ffi")
ffi.cdef [[
typedef struct scarp_terrain scarp_terrain;
typedef struct { double x, y; } scarp_vec2;
typedef struct { scarp_vec2 points[8], before, after; int32_t layer, material, count; } scarp_shape;
typedef struct { int32_t x, y, width, height; } scarp_area;
typedef struct {
    double pixels_per_meter;
    scarp_vec2 gravity;
    int32_t width, height, water_line, material_count, layer_count, object_count, wall_count;
    scarp_area walls[4];
} scarp_info;
typedef struct {
    const char *id, *name, *kind, *body;
    scarp_vec2 center;
    double angle, radius;
    scarp_vec2 velocity;
    double density, friction, restitution, field_of_view, range;
    const scarp_shape* pieces;
    int32_t piece_count, fixed_rotation, bullet;
    uint32_t color;
} scarp_object;
typedef struct {
    uint32_t size;
    int32_t point_count;
    const scarp_vec2* points;
    double radius;
    const uint8_t* rgba;
    int32_t width, height, stride;
} scarp_stencil;
typedef struct { uint32_t size; int32_t ignore_hardness; double scorch; int32_t only_layer, layer; } scarp_dig_options;
typedef struct {
    uint32_t size;
    int32_t removed_count, added_count, reghosted_count;
    const int64_t *removed, *ids;
    const scarp_shape* shapes;
    const uint8_t* one_way;
} scarp_shape_update;
const char* scarp_error(void);
int32_t scarp_load(const char* path, scarp_terrain** terrain);
void scarp_free(scarp_terrain* terrain);
int32_t scarp_get_info(const scarp_terrain* terrain, scarp_info* info);
int32_t scarp_get_object(scarp_terrain* terrain, int32_t index, scarp_object* object);
int32_t scarp_dig(scarp_terrain* terrain, const scarp_stencil* stencil, const scarp_dig_options* options, void* result);
int32_t scarp_take_shape_update(scarp_terrain* terrain, scarp_shape_update* update);
int32_t scarp_take_changed_pixels(scarp_terrain* terrain, const scarp_area** areas, int32_t* count);
int32_t scarp_read_pixels(const scarp_terrain* terrain, const scarp_area* area, int32_t layer, void* rgba, size_t size);
]]
return ffi.load("scarp")
