#include "core/level/edit.h"

#include "core/level/relayout.h"

namespace scarp {

void editTerrain(Level& level, std::size_t layer, const Mask& mask, Ink ink) {
    Layer& target = level.layers.at(layer);
    target.chunks = applyInk(target.chunks, level.layout, mask, ink);
    if (ink.material) {
        target.paint = applyPaint(target.paint, level.layout, mask, Color());
    }
}

void editTerrain(Level& level, std::size_t layer, const Shape& shape, Ink ink) {
    editTerrain(level, layer, rasterize(shape, level.layout.bounds()), ink);
}

Result<Level> withChunkSize(const Level& level, int chunkSize) {
    return withLayout(level, {level.layout.width, level.layout.height, chunkSize});
}

} // namespace scarp
