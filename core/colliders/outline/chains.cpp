#include "core/colliders/outline/chains.h"

#include "core/base/tasks/parallel.h"
#include "core/colliders/outline/simplify.h"
#include "core/terrain/chunk_table.h"

namespace scarp {
namespace {

/// Drops the corners that only marked a crossing, and starts the loop at its leftmost.
void tidyLoop(std::vector<Corner>& loop) {
    std::vector<Corner> needed;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Corner& previous = loop[(i + loop.size() - 1) % loop.size()];
        if (loop[i].surface != previous.surface ||
            turn(previous.at, loop[i].at, loop[(i + 1) % loop.size()].at) != 0) {
            needed.push_back(loop[i]);
        }
    }
    const auto leftmost = std::min_element(needed.begin(), needed.end(),
                                           [](const Corner& a, const Corner& b) { return a.at < b.at; });
    std::rotate(needed.begin(), leftmost, needed.end());
    loop = std::move(needed);
}

/// Follows a polyline from chunk to chunk until it closes. Polylines that have been used are left with no
/// corners.
std::vector<Corner> takeLoop(ChunkTable<Boundary>& boundaries, Boundary* boundary, Polyline* polyline) {
    std::vector<Corner> loop;
    while (polyline->count > 0) {
        const std::span<const Corner> corners = boundary->cornersOf(*polyline);
        loop.insert(loop.end(), corners.begin(), corners.end() - (polyline->closed ? 0 : 1));
        polyline->count = 0;
        if (!polyline->closed) {
            const ChunkCrossing exit = polyline->exit;
            boundary = &boundaries[exit.neighbor];
            const auto next = std::find_if(boundary->polylines.begin(), boundary->polylines.end(),
                                           [&](const Polyline& other) {
                                               return !other.closed && other.entry.heading == exit.heading &&
                                                      boundary->corners[other.first].at == corners.back().at;
                                           });
            SCARP_CHECK(next != boundary->polylines.end());
            polyline = &*next;
        }
    }
    tidyLoop(loop);
    return loop;
}

Boundary wholeBoundary(const Ground& ground) {
    ChunkTable<Boundary> boundaries(ground.layout().chunks());
    std::vector<std::pair<ChunkCoord, Boundary*>> chunks;
    ground.chunks().forEach([&](ChunkCoord at, const Chunk&) { chunks.emplace_back(at, &boundaries[at]); });
    parallelFor(chunks.size(), 32,
                [&](std::size_t i) { traceBoundary(ground, chunks[i].first, *chunks[i].second); });

    std::vector<std::vector<Corner>> loops;
    for (const auto& [at, boundary] : chunks) {
        for (Polyline& polyline : boundary->polylines) {
            if (polyline.count > 0) {
                loops.push_back(takeLoop(boundaries, boundary, &polyline));
            }
        }
    }
    std::stable_sort(loops.begin(), loops.end(), [](const auto& a, const auto& b) {
        return std::pair(a[0].at, a[1].at) < std::pair(b[0].at, b[1].at);
    });

    Boundary whole;
    for (const std::vector<Corner>& loop : loops) {
        whole.add(loop, true);
    }
    return whole;
}

void addChains(std::span<const Corner> loop, std::vector<Chain>& chains) {
    const std::size_t count = loop.size();
    SCARP_CHECK(count >= 3);
    const auto corner = [&](std::size_t i) -> const Corner& { return loop[i % count]; };
    std::vector<std::size_t> cuts;
    for (std::size_t i = 0; i < count; ++i) {
        if (corner(i).surface != corner(i + count - 1).surface) {
            cuts.push_back(i);
        }
    }
    if (cuts.empty()) {
        Chain& chain = chains.emplace_back(Chain{{}, true, {}, {}, loop.front().surface});
        for (const Corner& each : loop) {
            chain.points.push_back(each.at);
        }
        return;
    }
    cuts.push_back(cuts.front() + count);
    for (std::size_t cut = 0; cut + 1 < cuts.size(); ++cut) {
        const std::size_t first = cuts[cut];
        const std::size_t last = cuts[cut + 1];
        Chain& chain = chains.emplace_back(
            Chain{{}, false, corner(first + count - 1).at, corner(last + 1).at, corner(first).surface});
        for (std::size_t i = first; i <= last; ++i) {
            chain.points.push_back(corner(i).at);
        }
    }
}

} // namespace

std::vector<Chain> buildChains(const Ground& ground, double tolerance) {
    Boundary boundary = wholeBoundary(ground);
    simplify(boundary, tolerance, {});
    std::vector<Chain> chains;
    for (const Polyline& polyline : boundary.polylines) {
        addChains(boundary.cornersOf(polyline), chains);
    }
    return chains;
}

} // namespace scarp
