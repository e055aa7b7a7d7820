#include "core/colliders/stale.h"

namespace scarp {
namespace {

/// Calls `visit(offset)` for each neighbour that faces a pixel of the rim that changed.
template <class Visit>
void forEachAffectedNeighbor(const Rim& before, const Rim& after, int size, const Visit& visit) {
    if (before.left != after.left) {
        visit({-1, 0});
    }
    if (before.right != after.right) {
        visit({1, 0});
    }
    for (const int y : {-1, 1}) {
        const Rim::Side& was = y < 0 ? before.top : before.bottom;
        const Rim::Side& now = y < 0 ? after.top : after.bottom;
        if (was != now) {
            visit({0, y});
        }
        if (was[0] != now[0]) {
            visit({-1, y});
        }
        if (was[size - 1] != now[size - 1]) {
            visit({1, y});
        }
    }
}

} // namespace

void findStaleChunks(const ChunkGrid& before, const Ground& ground, Reach reach,
                     std::vector<StaleChunk>& stale) {
    const Layout& layout = ground.layout();
    ground.chunks().forEachChangeSince(before, [&](ChunkCoord at, const Chunk* was, const Chunk* now) {
        const PixelRect changed = changedPixels(was, now).moved(layout.originOf(at));
        if (changed.empty()) {
            return;
        }
        stale.reserve(32);
        stale.push_back({at, changed});
        if (reach == Reach::Chunk || before == ChunkGrid()) { // then every chunk is listed anyway
            return;
        }
        forEachAffectedNeighbor(rimOf(was), rimOf(now), layout.chunkSize, [&](ChunkCoord offset) {
            if (ground.chunks().at(at + offset) != nullptr) {
                stale.push_back({at + offset, intersection(changed, layout.squareOf(at + offset).grown(1))});
            }
        });
    });
}

void mergeStaleChunks(std::vector<StaleChunk>& stale) {
    std::ranges::sort(stale, {}, &StaleChunk::at);
    std::size_t count = 0;
    for (const StaleChunk& chunk : stale) {
        if (count > 0 && stale[count - 1].at == chunk.at) {
            stale[count - 1].changed = enclosing(stale[count - 1].changed, chunk.changed);
        } else {
            stale[count++] = chunk;
        }
    }
    stale.resize(count);
}

} // namespace scarp
