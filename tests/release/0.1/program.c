/* A C program written against Scarp 0.1. Give it levels/arena.scarp or its export. It prints what it finds,
 * and must print the same with every later libscarp. */

#include <scarp/scarp.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A library that wrote a larger struct than this header's would overwrite the fence. */
#define FENCE 0x5ca29f00U
#define FENCED(type)                                                                                         \
    struct {                                                                                                 \
        type value;                                                                                          \
        uint32_t fence;                                                                                      \
    }

static const uint32_t emptyDigest = 2166136261U;

static void need(int holds, const char* what) {
    if (!holds) {
        fprintf(stderr, "%s failed; the last error was: %s\n", what, scarp_error());
        exit(1);
    }
}

static void say(const char* label, scarp_status status) {
    const char* name = "unknown";
    switch (status) {
    case SCARP_OK: name = "ok"; break;
    case SCARP_NOTHING: name = "nothing"; break;
    case SCARP_BAD_ARGUMENT: name = "bad argument"; break;
    case SCARP_BAD_FILE: name = "bad file"; break;
    case SCARP_OUT_OF_MEMORY: name = "out of memory"; break;
    case SCARP_INTERNAL_ERROR: name = "internal error"; break;
    default: break;
    }
    printf("%s: %s\n", label, name);
    need(status >= 0 || scarp_error()[0] != '\0', "scarp_error");
}

static long nearest(double value) {
    return (long)(value < 0 ? value - 0.5 : value + 0.5);
}

static uint32_t mixed(uint32_t digest, long value) {
    digest = (digest ^ (uint32_t)value) * 16777619U;
    return digest ^ (digest >> 15);
}

static uint32_t mixedPoint(uint32_t digest, scarp_vec2 point) {
    return mixed(mixed(digest, nearest(point.x * 16)), nearest(point.y * 16));
}

static void printProperties(scarp_terrain* terrain, int32_t owner, int32_t index) {
    const scarp_property* properties = NULL;
    int32_t count = 0;
    need(scarp_get_properties(terrain, owner, index, &properties, &count) == SCARP_OK,
         "scarp_get_properties");
    for (int32_t i = 0; i < count; ++i) {
        printf("  %s = %s\n", properties[i].name, properties[i].value);
    }
}

static void printMaterial(const scarp_terrain* terrain, int32_t index) {
    FENCED(scarp_material) out = {.fence = FENCE};
    const scarp_material* material = &out.value;
    need(scarp_get_material(terrain, index, &out.value) == SCARP_OK && out.fence == FENCE,
         "scarp_get_material");
    printf("material %s: friction %g, restitution %g, hardness %g, density %g, indestructible %d, %06x\n",
           material->id, material->friction, material->restitution, material->hardness, material->density,
           material->indestructible, material->color);
}

static void printLayer(scarp_terrain* terrain, int32_t index) {
    FENCED(scarp_layer) out = {.fence = FENCE};
    const scarp_layer* layer = &out.value;
    need(scarp_get_layer(terrain, index, &out.value) == SCARP_OK && out.fence == FENCE, "scarp_get_layer");
    printf("layer %s: opacity %g, parallax %g %g, solid %d, one way %d, filter %d %d, visible %d, "
           "destructible %d, cell %d\n",
           layer->id, layer->opacity, layer->parallax.x, layer->parallax.y, layer->solid, layer->one_way,
           layer->category, layer->mask, layer->visible, layer->destructible, layer->cell);
    printProperties(terrain, SCARP_OF_LAYER, index);
}

static void printObject(scarp_terrain* terrain, int32_t index) {
    FENCED(scarp_object) out = {.fence = FENCE};
    const scarp_object* object = &out.value;
    need(scarp_get_object(terrain, index, &out.value) == SCARP_OK && out.fence == FENCE, "scarp_get_object");
    printf("object %s \"%s\": %s, %s, at %g %g, angle %g, radius %g, velocity %g %g, color %06x\n",
           object->id, object->name, object->kind, object->body, object->center.x, object->center.y,
           object->angle, object->radius, object->velocity.x, object->velocity.y, object->color);
    printf("  density %g, friction %g, restitution %g, view %g, range %g, fixed %d, bullet %d\n",
           object->density, object->friction, object->restitution, object->field_of_view, object->range,
           object->fixed_rotation, object->bullet);
    for (int32_t i = 0; i < object->piece_count; ++i) {
        for (int32_t k = 0; k < object->pieces[i].count; ++k) {
            printf("  piece %d: %g %g\n", i, object->pieces[i].points[k].x, object->pieces[i].points[k].y);
        }
    }
    printProperties(terrain, SCARP_OF_OBJECT, index);
}

static void describe(scarp_terrain* terrain) {
    FENCED(scarp_info) out = {.fence = FENCE};
    const scarp_info* info = &out.value;
    need(scarp_get_info(terrain, &out.value) == SCARP_OK && out.fence == FENCE, "scarp_get_info");
    printf("level: %d by %d, %g pixels a metre, gravity %g %g, water %d\n", info->width, info->height,
           info->pixels_per_meter, info->gravity.x, info->gravity.y, info->water_line);
    printProperties(terrain, SCARP_OF_LEVEL, 0);
    for (int32_t i = 0; i < info->wall_count; ++i) {
        const scarp_area wall = info->walls[i];
        printf("wall: %d %d %d %d\n", wall.x, wall.y, wall.width, wall.height);
    }
    for (int32_t i = 0; i < info->material_count; ++i) {
        printMaterial(terrain, i);
    }
    for (int32_t i = 0; i < info->layer_count; ++i) {
        printLayer(terrain, i);
    }
    for (int32_t i = 0; i < info->object_count; ++i) {
        printObject(terrain, i);
    }
}

/* For the first changes of a terrain, which are all its chunks. The order of shapes is not promised, so their
 * digests are added. */
static void printShapes(const char* label, scarp_terrain* terrain) {
    const int32_t* chunks = NULL;
    int32_t chunkCount = 0;
    int32_t total = 0;
    uint32_t sum = 0;
    need(scarp_take_changed_chunks(terrain, &chunks, &chunkCount) == SCARP_OK, "scarp_take_changed_chunks");
    for (int32_t i = 0; i < chunkCount; ++i) {
        const scarp_shape* shapes = NULL;
        int32_t count = 0;
        need(scarp_shapes_of(terrain, chunks[i], &shapes, &count) == SCARP_OK, "scarp_shapes_of");
        for (int32_t k = 0; k < count; ++k) {
            const scarp_shape* shape = &shapes[k];
            uint32_t digest = mixed(mixed(emptyDigest, shape->substance.layer), shape->substance.material);
            for (int32_t point = 0; point < shape->count; ++point) {
                digest = mixedPoint(digest, shape->points[point]);
            }
            if (shape->count == 2) {
                digest = mixedPoint(mixedPoint(digest, shape->before), shape->after);
            }
            sum += digest;
        }
        total += count;
    }
    printf("shapes %s: %d, %08x\n", label, total, sum);
}

static void printPixels(const char* label, const scarp_terrain* terrain, int32_t layer) {
    static uint8_t rgba[1024 * 256 * 4];
    const scarp_area area = {0, 0, 1024, 256};
    uint32_t digest = emptyDigest;
    need(scarp_read_pixels(terrain, &area, layer, rgba, sizeof rgba) == SCARP_OK, "scarp_read_pixels");
    for (size_t i = 0; i < sizeof rgba; i += 4) {
        const long color = rgba[i + 3] == 0 ? 0 : rgba[i] << 16 | rgba[i + 1] << 8 | rgba[i + 2];
        digest = mixed(mixed(digest, color), rgba[i + 3]);
    }
    printf("pixels %s: %08x\n", label, digest);
}

static int pixelChanged(scarp_terrain* terrain, int32_t x, int32_t y) {
    const scarp_area* areas = NULL;
    int32_t count = 0;
    need(scarp_take_changed_pixels(terrain, &areas, &count) == SCARP_OK, "scarp_take_changed_pixels");
    for (int32_t i = 0; i < count; ++i) {
        const scarp_area area = areas[i];
        if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height) {
            return 1;
        }
    }
    return 0;
}

static void query(const scarp_terrain* terrain) {
    FENCED(scarp_substance) substance = {.fence = FENCE};
    FENCED(scarp_hit) out = {.fence = FENCE};
    const scarp_hit* hit = &out.value;
    say("in the plank", scarp_at(terrain, 70.5, 120.5, &substance.value));
    printf("  layer %d, material %d\n", substance.value.layer, substance.value.material);
    say("in the air", scarp_at(terrain, 10, 10, NULL));
    say("a ray at the steel", scarp_raycast(terrain, 360, 176, 460, 176, &out.value));
    printf("  at %ld %ld, normal %ld %ld, %ld%% of the way, layer %d, material %d\n", nearest(hit->point.x),
           nearest(hit->point.y), nearest(hit->normal.x), nearest(hit->normal.y),
           nearest(hit->fraction * 100), hit->substance.layer, hit->substance.material);
    say("a ray through the air", scarp_raycast(terrain, 10, 10, 900, 10, NULL));
    need(substance.fence == FENCE && out.fence == FENCE, "a query");
}

static void edit(scarp_terrain* terrain, const char* path) {
    const scarp_vec2 polygon[] = {{700, 100}, {760, 110}, {720, 120}, {710, 160}};
    const scarp_vec2 corner[] = {{396, 156}, {420, 156}, {396, 180}};
    scarp_terrain* copy = NULL;
    scarp_terrain* fresh = NULL;
    say("copy", scarp_copy(terrain, &copy));
    printf("changed at first: %d\n", pixelChanged(terrain, 1000, 5));
    printf("changed by itself: %d\n", pixelChanged(terrain, 1000, 5));
    say("carve air", scarp_carve(terrain, 600, 40, 10));
    say("carve", scarp_carve(terrain, 432, 186, 30));
    printf("changed in the crater: %d\n", pixelChanged(terrain, 432, 200));
    say("fill", scarp_fill(terrain, 600, 190, 20, 0, 4));
    say("fill a polygon", scarp_fill_polygon(terrain, polygon, 4, 0, 2));
    say("erase a polygon", scarp_fill_polygon(terrain, corner, 3, 0, -1));
    printShapes("after edits", terrain);
    printPixels("after edits", terrain, -1);
    say("assign", scarp_assign(terrain, copy));
    printPixels("rolled back", terrain, -1);
    printPixels("of the scenery", terrain, 2);
    say("load again", scarp_load(path, &fresh));
    printShapes("as stored", fresh);
    scarp_free(fresh);
    scarp_free(copy);
}

static void parse(const char* path) {
    static char text[1 << 16];
    scarp_terrain* terrain = NULL;
    FILE* file = fopen(path, "rb");
    need(file != NULL, "fopen");
    const size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    say("parse", scarp_parse(text, size, &terrain));
    say("in the parsed floor", scarp_at(terrain, 10, 200, NULL));
    scarp_free(terrain);
    say("parse half", scarp_parse(text, size / 2, &terrain));
    need(terrain == NULL, "clearing the handle");
}

static void misuse(const scarp_terrain* terrain) {
    const scarp_area area = {0, 0, 2, 2};
    uint8_t small[15];
    scarp_material material;
    scarp_terrain* missing = NULL;
    memset(&material, 0, sizeof material);
    say("load a missing file", scarp_load("missing.scarp", &missing));
    say("carve no terrain", scarp_carve(NULL, 0, 0, 1));
    say("a material that is not there", scarp_get_material(terrain, 999, &material));
    say("too little room", scarp_read_pixels(terrain, &area, -1, small, sizeof small));
    scarp_free(missing);
}

int main(int count, char** words) {
    scarp_terrain* terrain = NULL;
    if (count != 2) {
        return 2;
    }
    need(scarp_load(words[1], &terrain) == SCARP_OK, "scarp_load");
    describe(terrain);
    query(terrain);
    edit(terrain, words[1]);
    parse(words[1]);
    misuse(terrain);
    scarp_free(terrain);
    return 0;
}
