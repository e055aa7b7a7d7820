#include "core/colliders/focus.h"

namespace scarp {

Focus::Focus(const Layout& layout, std::span<const PixelRect> areas, const Focus& before) {
    if (!isVast(layout)) {
        return;
    }
    side_ = blockPixels / layout.chunkSize;
    for (const PixelRect area : areas) {
        const ChunkRect needed = blocksOf(layout.chunksTouching(area));
        if (blocks_.size() + needed.area() - countHeld(needed) <= mostBlocks) {
            forEachIn(needed, [&](ChunkCoord block) { blocks_.insert(block); });
        }
    }
    std::vector<ChunkCoord> kept;
    for (const ChunkCoord block : before.blocks_) {
        if (before.side_ == side_ && blocks_.size() + kept.size() < mostBlocks && !blocks_.contains(block) &&
            countHeld(rectOf(block).grown(1)) > 0) {
            kept.push_back(block);
        }
    }
    blocks_.insert(kept.begin(), kept.end());
}

ChunkRect Focus::blocksOf(ChunkRect area) const {
    return area.empty() ? ChunkRect()
                        : ChunkRect{area.left / side_, area.top / side_, (area.right - 1) / side_ + 1,
                                    (area.bottom - 1) / side_ + 1};
}

std::int64_t Focus::countHeld(ChunkRect blocks) const {
    if (blocks.area() > std::ssize(blocks_)) {
        return std::ranges::count_if(blocks_, [&](ChunkCoord block) { return blocks.contains(block); });
    }
    std::int64_t count = 0;
    forEachIn(blocks, [&](ChunkCoord block) { count += blocks_.contains(block) ? 1 : 0; });
    return count;
}

bool Focus::holds(ChunkCoord chunk) const {
    return isOnEverything() || blocks_.contains({chunk.x / side_, chunk.y / side_});
}

bool Focus::holdsAll(ChunkRect area) const {
    return isOnEverything() || countHeld(blocksOf(area)) == blocksOf(area).area();
}

bool Focus::holdsAny(ChunkRect area) const {
    return isOnEverything() || countHeld(blocksOf(area)) > 0;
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
