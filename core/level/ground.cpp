#include "core/level/ground.h"

#include "core/base/sort_unique.h"
#include "core/terrain/ink.h"

namespace scarp {
namespace {

std::int64_t pixelsGained(const ChunkGrid& before, const ChunkGrid& after) {
    std::int64_t gained = 0;
    after.forEachChangeSince(before, [&](ChunkCoord, const Chunk* was, const Chunk* now) {
        if (now != nullptr) {
            gained += now->solidPixels();
        }
        if (was != nullptr) {
            gained -= was->solidPixels();
        }
    });
    return gained;
}

} // namespace

const Material& materialOf(const Level& level, Surface surface) {
    return level.materials->at(materialIdOf(surface));
}

const Layer& layerOf(const Level& level, Surface surface) {
    int solidBehind = partOf(surface);
    const auto found = std::find_if(level.layers.begin(), level.layers.end(),
                                    [&](const Layer& layer) { return layer.solid && solidBehind-- == 0; });
    SCARP_CHECK(found != level.layers.end());
    return *found;
}

void Ground::sync(const Level& level, std::optional<Filter> only) {
    std::vector<Part> parts;
    bool regridded = level.layout != layout_;
    for (const Layer& layer : level.layers) {
        if (layer.solid) {
            const int cell = layer.hasTiles() ? layer.cell : 0;
            if (parts.size() < parts_.size() && parts_[parts.size()].cell != cell) {
                regridded = true;
            }
            const bool included = !only || layer.filter == *only;
            parts.push_back({included ? layer.chunks : ChunkGrid(level.layout.chunks()), cell});
        }
    }
    if (regridded) {
        *this = Ground();
        layout_ = level.layout;
        chunks_ = ChunkGrid(layout_.chunks());
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].cell > 0) {
            const Part old = i < parts_.size() ? parts_[i] : Part();
            parts[i].tilePixels = old.tilePixels + pixelsGained(old.chunks, parts[i].chunks);
        }
    }
    ChunkGrid chunks = parts.size() == 1 ? parts.front().chunks : flatten(parts);
    solidPixels_ += pixelsGained(chunks_, chunks);
    chunks_ = std::move(chunks);
    parts_ = std::move(parts);
}

std::int64_t Ground::cells() const {
    std::int64_t pixels = solidPixels_;
    std::int64_t tiles = 0;
    for (const Part& part : parts_) {
        pixels -= part.tilePixels;
        if (part.cell > 0) {
            tiles += part.tilePixels / part.cell / part.cell;
        }
    }
    return std::max<std::int64_t>(pixels, 0) + tiles;
}

ChunkGrid Ground::flatten(const std::vector<Part>& parts) const {
    const auto chunksOf = [](const std::vector<Part>& list, std::size_t index) {
        return index < list.size() ? list[index].chunks : ChunkGrid();
    };
    std::vector<ChunkCoord> changed;
    for (std::size_t i = 0; i < std::max(parts.size(), parts_.size()); ++i) {
        chunksOf(parts, i).forEachChangeSince(
            chunksOf(parts_, i), [&](ChunkCoord at, const Chunk*, const Chunk*) { changed.push_back(at); });
    }
    sortUnique(changed);

    ChunkGrid chunks = chunks_;
    for (const ChunkCoord at : changed) {
        ChunkPtr flat;
        for (const bool tiles : {false, true}) {
            for (std::size_t i = 0; i < parts.size(); ++i) {
                if ((parts[i].cell > 0) == tiles) {
                    flat = overlay(flat, parts[i].chunks.share(at), surfaceFrom(i, 0));
                }
            }
        }
        chunks = chunks.with(at, flat);
    }
    return chunks;
}

} // namespace scarp
