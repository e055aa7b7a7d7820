#include "core/colliders/focus.h"

#include "core/base/sort_unique.h"

namespace scarp {

Focus::Focus(const Layout& layout, std::span<const PixelRect> areas, const Focus& before) {
    if (!isVast(layout)) {
        return;
    }
    side_ = blockPixels / layout.chunkSize;
    const Layout inBlocks = {layout.width, layout.height, side_ * layout.chunkSize};
    for (const PixelRect area : areas) {
        const ChunkRect needed = inBlocks.chunksTouching(area);
        forEachIn(inBlocks.chunksTouching(area.grown(blockPixels)), [&](ChunkCoord block) {
            if (needed.contains(block) ||
                (before.side_ == side_ && std::ranges::binary_search(before.blocks_, block))) {
                blocks_.push_back(block);
            }
        });
    }
    sortUnique(blocks_);
}

bool Focus::holds(ChunkCoord chunk) const {
    return isOnEverything() ||
           std::ranges::binary_search(blocks_, ChunkCoord{chunk.x / side_, chunk.y / side_});
}

std::vector<ChunkCoord> Focus::chunksIn(ChunkRect area) const {
    std::vector<ChunkCoord> chunks;
    const auto add = [&](ChunkCoord chunk) { chunks.push_back(chunk); };
    forEachIn(isOnEverything() ? area : ChunkRect(), add);
    for (const ChunkCoord block : blocks_) {
        forEachIn(intersection(area, ChunkRect{0, 0, side_, side_}.moved({block.x * side_, block.y * side_})),
                  add);
    }
    return chunks;
}

} // namespace scarp
