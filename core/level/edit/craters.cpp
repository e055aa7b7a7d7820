#include "core/level/edit/craters.h"

#include "core/terrain/ink.h"

namespace scarp {

bool keepsCraters(const Level& level) {
    return std::ranges::any_of(*level.materials, &Material::hasEdgeImages);
}

ChunkGrid cratersOf(const Layer& layer, const Layout& layout) {
    return layer.craters == ChunkGrid() ? ChunkGrid(layout.chunks()) : layer.craters;
}

void addCrater(Level& level, std::size_t layer, const ChunkGrid& before, const Mask& hole) {
    Layer& target = level.layers.at(layer);
    const auto hasImages = [&](MaterialId id) { return (*level.materials)[id].hasEdgeImages(); };
    if (target.chunks != before && keepsCraters(level) &&
        hasMaterialNear(before, level.layout, hole.bounds().grown(limits::edge), hasImages)) {
        target.craters = applyInk(cratersOf(target, level.layout), level.layout,
                                  clipToGround(hole, before, level.layout, true), Ink::fill(0));
    }
}

void forgetCraters(Level& level, std::size_t layer, const Mask& mask) {
    if (Layer& target = level.layers.at(layer); target.craters != ChunkGrid()) {
        const Mask near =
            grown(gridOf(level, target).snapped(mask), cratersForgottenWithin, level.layout.bounds());
        target.craters = applyInk(target.craters, level.layout, near, Ink::erase());
    }
}

} // namespace scarp
