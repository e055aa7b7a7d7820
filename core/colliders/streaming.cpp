#include "core/colliders/streaming.h"

#include <set>

namespace scarp::streaming {
namespace {

std::int64_t countAmong(const std::set<ChunkCoord>& blocks, ChunkRect area) {
    if (area.area() > std::ssize(blocks)) {
        return std::ranges::count_if(blocks, [&](ChunkCoord block) { return area.contains(block); });
    }
    std::int64_t count = 0;
    forEachIn(area, [&](ChunkCoord block) { count += static_cast<std::int64_t>(blocks.count(block)); });
    return count;
}

} // namespace

std::vector<ChunkRect> blocksWithinBudget(const Layout& layout, std::span<const PixelRect> areas,
                                          std::span<const ChunkRect> before,
                                          const std::function<std::int64_t(ChunkCoord)>& shapesIn) {
    const int side = blockPixels / layout.chunkSize;
    const Layout grid = {layout.width, layout.height, side * layout.chunkSize}; // whose chunks are the blocks
    const auto chunksOf = [&](ChunkCoord block) { return layout.chunksTouching(grid.squareOf(block)); };

    std::set<ChunkCoord> blocks;
    std::vector<ChunkCoord> added;
    std::int64_t shapes = 0;
    const auto add = [&](ChunkCoord block) {
        if (shapes <= maxShapes && !blocks.contains(block)) {
            forEachIn(chunksOf(block), [&](ChunkCoord at) { shapes += shapesIn(at); });
            added.push_back(block);
        }
    };
    for (const PixelRect area : areas) {
        const ChunkRect needed = grid.chunksTouching(area);
        if (blocks.size() + needed.area() - countAmong(blocks, needed) <= maxBlocks) {
            forEachIn(needed, add);
        }
        if (shapes > maxShapes) {
            added.clear();
            break; // counting the shapes of all the other areas would take as long as making them
        }
        blocks.insert(added.begin(), added.end());
        added.clear();
    }
    for (const ChunkRect old : before) {
        const ChunkCoord block = {old.left / side, old.top / side};
        if (blocks.size() + added.size() < maxBlocks && countAmong(blocks, rectOf(block).grown(1)) > 0) {
            add(block);
        }
    }
    if (shapes > maxShapes && !added.empty()) {
        added.pop_back(); // the block that passed the budget
    }
    blocks.insert(added.begin(), added.end());

    std::vector<ChunkRect> rects(blocks.size());
    std::ranges::transform(blocks, rects.begin(), chunksOf);
    return rects;
}

std::vector<ChunkRect> chunksUnder(const Layout& layout, std::span<const PixelRect> areas,
                                   std::span<const ChunkRect> before) {
    std::vector<ChunkRect> rects(areas.size());
    for (std::size_t i = 0; i < areas.size(); ++i) {
        rects[i] = layout.chunksTouching(areas[i]);
        if (i < before.size() && !rects[i].empty()) {
            rects[i] = enclosing(rects[i], intersection(before[i], rects[i].grown(1)));
        }
    }
    return rects;
}

} // namespace scarp::streaming
