#include "core/level/ground.h"

#include "core/base/sort_unique.h"
#include "core/terrain/ink.h"

namespace scarp {

const Material& materialOf(const Level& level, Surface surface) {
    return level.materials->at(surface % limits::materials);
}

const Layer& layerOf(const Level& level, Surface surface) {
    int solidBehind = surface / limits::materials;
    const auto found = std::find_if(level.layers.begin(), level.layers.end(),
                                    [&](const Layer& layer) { return layer.solid && solidBehind-- == 0; });
    SCARP_CHECK(found != level.layers.end());
    return *found;
}

void Ground::follow(const Level& level) {
    if (level.layout != layout_) {
        *this = Ground();
        layout_ = level.layout;
        chunks_ = ChunkGrid(layout_.chunks());
    }
    std::vector<ChunkGrid> layers;
    for (const Layer& layer : level.layers) {
        if (layer.solid) {
            layers.push_back(layer.chunks);
        }
    }
    ChunkGrid chunks = layers.size() == 1 ? layers.front() : flatten(layers);
    chunks.forEachChangeSince(chunks_, [&](ChunkCoord, const Chunk* before, const Chunk* after) {
        solidPixels_ +=
            (after != nullptr ? after->solidPixels() : 0) - (before != nullptr ? before->solidPixels() : 0);
    });
    chunks_ = std::move(chunks);
    layers_ = std::move(layers);
}

ChunkGrid Ground::flatten(const std::vector<ChunkGrid>& layers) const {
    const auto layerOrNothing = [](const std::vector<ChunkGrid>& grids, std::size_t index) {
        return index < grids.size() ? grids[index] : ChunkGrid();
    };
    std::vector<ChunkCoord> changed;
    for (std::size_t i = 0; i < std::max(layers.size(), layers_.size()); ++i) {
        layerOrNothing(layers, i).forEachChangeSince(
            layerOrNothing(layers_, i),
            [&](ChunkCoord at, const Chunk*, const Chunk*) { changed.push_back(at); });
    }
    sortUnique(changed);

    ChunkGrid chunks = chunks_;
    for (const ChunkCoord at : changed) {
        ChunkPtr flat;
        for (std::size_t i = 0; i < layers.size(); ++i) {
            flat = overlay(flat, layers[i].share(at), static_cast<Surface>(i * limits::materials));
        }
        chunks = chunks.with(at, flat);
    }
    return chunks;
}

} // namespace scarp
