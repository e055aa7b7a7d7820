-- As much of <scarp/scarp.h> as this example needs.
local ffi = require("ffi")
ffi.cdef [[
typedef struct scarp_terrain scarp_terrain;
typedef struct { double x, y; } scarp_vec2;
typedef struct { scarp_vec2 points[8], before, after; int32_t layer, material, count; } scarp_shape;
const char* scarp_error(void);
int32_t scarp_load(const char* path, scarp_terrain** terrain);
void scarp_free(scarp_terrain* terrain);
int32_t scarp_carve(scarp_terrain* terrain, double x, double y, double radius);
int32_t scarp_take_changed_chunks(scarp_terrain* terrain, const int32_t** chunks, int32_t* count);
int32_t scarp_shapes_of(scarp_terrain* terrain, int32_t chunk, const scarp_shape** shapes, int32_t* count);
]]
return ffi.load("scarp")
