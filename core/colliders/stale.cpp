#include "core/colliders/stale.h"

#include "core/base/sort_unique.h"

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
        const Rim::Side changed = y < 0 ? before.top ^ after.top : before.bottom ^ after.bottom;
        if (changed.any()) {
            visit({0, y});
        }
        if (changed[0]) {
            visit({-1, y});
        }
        if (changed[size - 1]) {
            visit({1, y});
        }
    }
}

} // namespace

std::vector<ChunkCoord> staleChunks(const ChunkGrid& before, const Ground& ground, Reach reach) {
    std::vector<ChunkCoord> stale;
    ground.chunks().forEachChangeSince(before, [&](ChunkCoord at, const Chunk* was, const Chunk* now) {
        if (was != nullptr && now != nullptr && *was == *now) {
            return;
        }
        stale.reserve(16);
        stale.push_back(at);
        if (reach == Reach::Neighbors) {
            forEachAffectedNeighbor(rimOf(was), rimOf(now), ground.layout().chunkSize,
                                    [&](ChunkCoord offset) {
                                        if (ground.chunks().at(at + offset) != nullptr) {
                                            stale.push_back(at + offset);
                                        }
                                    });
        }
    });
    sortUnique(stale);
    return stale;
}

} // namespace scarp
