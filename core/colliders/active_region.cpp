#include "core/colliders/active_region.h"

#include "core/base/sort_unique.h"

namespace scarp {
namespace {

/// Calls `visit(chunk)` for the chunks of each of `rects` that the one at its place in `others` lacks.
template <class Visit>
void forEachChunkApart(std::span<const ChunkRect> rects, std::span<const ChunkRect> others,
                       const Visit& visit) {
    for (std::size_t i = 0; i < rects.size(); ++i) {
        const ChunkRect other = i < others.size() ? others[i] : ChunkRect();
        if (rects[i] == other) {
            continue;
        }
        forEachIn(rects[i], [&](ChunkCoord chunk) {
            if (!other.contains(chunk)) {
                visit(chunk);
            }
        });
    }
}

} // namespace

std::vector<ChunkCoord> ActiveRegion::moveTo(std::vector<ChunkRect> rects) {
    ChunkTable<int>& holders = holders_.value();
    std::vector<ChunkCoord> moved;
    forEachChunkApart(rects, rects_, [&](ChunkCoord chunk) {
        if (holders[chunk]++ == 0) {
            moved.push_back(chunk);
        }
    });
    forEachChunkApart(rects_, rects, [&](ChunkCoord chunk) {
        if (--holders[chunk] == 0) {
            moved.push_back(chunk);
        }
    });
    rects_ = std::move(rects);
    return moved;
}

bool ActiveRegion::finds(ChunkRect area, bool held) const {
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            if (holds({x, y}) == held) {
                return true;
            }
        }
    }
    return false;
}

bool ActiveRegion::holdsAll(ChunkRect area) const {
    return isOnEverything() || !finds(area, false);
}

bool ActiveRegion::holdsAny(ChunkRect area) const {
    if (isOnEverything() || area.area() <= std::ssize(rects_)) {
        return isOnEverything() || finds(area, true);
    }
    return std::ranges::any_of(rects_, [&](ChunkRect rect) { return !intersection(rect, area).empty(); });
}

std::vector<ChunkCoord> ActiveRegion::chunksIn(ChunkRect area) const {
    std::vector<ChunkCoord> chunks;
    const auto add = [&](ChunkCoord chunk) { chunks.push_back(chunk); };
    if (isOnEverything()) {
        forEachIn(area, add);
        return chunks;
    }
    for (const ChunkRect rect : rects_) {
        forEachIn(intersection(area, rect), add);
    }
    sortUnique(chunks);
    return chunks;
}

} // namespace scarp
