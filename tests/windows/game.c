/* Digs in a level whose name is in another script, and prints what is left. */

#include <scarp/scarp.h>

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    scarp_terrain* terrain = NULL;
    if (scarp_load("уровень.scarp", &terrain) != SCARP_OK) {
        puts(scarp_error());
        return 1;
    }
    for (int i = 0; i < 200; ++i) {
        scarp_carve(terrain, i * 37 % 200 + 0.25, i * 11 % 128, 2 + i % 5);
    }
    scarp_shape_update update = {.size = sizeof update};
    uint64_t checksum = 0;
    scarp_take_shape_update(terrain, &update);
    scarp_checksum(terrain, &checksum);
    printf("%d shapes, checksum %" PRIu64 "\n", update.added_count, checksum);
    scarp_free(terrain);
    return 0;
}
