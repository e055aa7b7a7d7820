#include "core/colliders/active_region.h"

namespace scarp {

ActiveRegion::ActiveRegion(const Layout& layout, std::span<const PixelRect> areas, const ActiveRegion& before,
                           const std::function<std::int64_t(ChunkCoord)>& shapesIn) {
    if (!isStreamed(layout)) {
        return;
    }
    side_ = blockPixels / layout.chunkSize;
    std::int64_t shapes = 0;
    std::vector<ChunkCoord> added;
    const auto add = [&](ChunkCoord block) {
        if (shapes <= maxShapes && !blocks_.contains(block)) {
            forEachIn(intersection(chunksOf(block), layout.chunks()),
                      [&](ChunkCoord at) { shapes += shapesIn(at); });
            added.push_back(block);
        }
    };
    for (const PixelRect area : areas) {
        const ChunkRect needed = blocksOf(layout.chunksTouching(area));
        if (blocks_.size() + needed.area() - countHeld(needed) <= maxBlocks) {
            forEachIn(needed, add);
        }
        if (shapes > maxShapes) {
            return; // counting the shapes of all the other areas would take as long as making them
        }
        blocks_.insert(added.begin(), added.end());
        added.clear();
    }
    for (const ChunkCoord block : before.blocks_) {
        if (before.side_ == side_ && blocks_.size() + added.size() < maxBlocks &&
            countHeld(rectOf(block).grown(1)) > 0) {
            add(block);
        }
    }
    if (shapes > maxShapes) {
        added.pop_back(); // the block that passed the budget
    }
    blocks_.insert(added.begin(), added.end());
}

ChunkRect ActiveRegion::chunksOf(ChunkCoord block) const {
    return ChunkRect{0, 0, side_, side_}.moved({block.x * side_, block.y * side_});
}

ChunkRect ActiveRegion::blocksOf(ChunkRect area) const {
    if (area.empty()) {
        return {};
    }
    return {area.left / side_, area.top / side_, (area.right - 1) / side_ + 1, (area.bottom - 1) / side_ + 1};
}

std::int64_t ActiveRegion::countHeld(ChunkRect blocks) const {
    if (blocks.area() > std::ssize(blocks_)) {
        return std::ranges::count_if(blocks_, [&](ChunkCoord block) { return blocks.contains(block); });
    }
    std::int64_t count = 0;
    forEachIn(blocks, [&](ChunkCoord block) {
        if (blocks_.contains(block)) {
            ++count;
        }
    });
    return count;
}

bool ActiveRegion::holds(ChunkCoord chunk) const {
    return isOnEverything() || blocks_.contains({chunk.x / side_, chunk.y / side_});
}

bool ActiveRegion::holdsAll(ChunkRect area) const {
    return isOnEverything() || countHeld(blocksOf(area)) == blocksOf(area).area();
}

bool ActiveRegion::holdsAny(ChunkRect area) const {
    return isOnEverything() || countHeld(blocksOf(area)) > 0;
}

std::vector<ChunkCoord> ActiveRegion::chunksIn(ChunkRect area) const {
    std::vector<ChunkCoord> chunks;
    const auto add = [&](ChunkCoord chunk) { chunks.push_back(chunk); };
    if (isOnEverything()) {
        forEachIn(area, add);
    }
    for (const ChunkCoord block : blocks_) {
        forEachIn(intersection(area, chunksOf(block)), add);
    }
    return chunks;
}

} // namespace scarp
