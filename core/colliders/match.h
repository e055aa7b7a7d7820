#pragma once

#include "core/base/tasks/per_thread.h"
#include "core/colliders/groups.h"

#include <bit>

namespace scarp {

// Whether one fixture can stand for both colliders. Ghost vertices don't count: they are patched in place.

[[nodiscard]] inline bool sameFixture(const Edge& a, const Edge& b) {
    return a.from == b.from && a.to == b.to && a.surface == b.surface;
}

template <class Collider>
[[nodiscard]] bool sameFixture(const Collider& a, const Collider& b) {
    return a == b;
}

// A vertex that few other colliders of the chunk begin at.

[[nodiscard]] inline Pixel firstVertex(const Edge& edge) {
    return edge.from;
}

[[nodiscard]] inline Pixel firstVertex(const Box& box) {
    return box.rect.origin();
}

[[nodiscard]] inline Pixel firstVertex(const ConvexPolygon& polygon) {
    return polygon.vertices[0];
}

/// Calls `found(index in before, index in after)` for each collider that is in both. Takes linear time.
template <class Collider, class Found>
void forEachMatch(const std::vector<Collider>& before, const std::vector<Collider>& after,
                  const Found& found) {
    if (before.empty() || after.empty()) {
        return;
    }
    constexpr std::size_t vacant = SIZE_MAX;
    PerThread<std::vector<std::size_t>> scratch;
    std::vector<std::size_t>& table = scratch.get();
    table.assign(std::bit_ceil(4 * before.size()), vacant);
    const std::size_t wrap = table.size() - 1;
    const auto slotOf = [&](const Collider& collider) {
        const auto key = std::bit_cast<std::uint64_t>(firstVertex(collider));
        return static_cast<std::size_t>((key * 0x9e3779b97f4a7c15U) >> 40) & wrap;
    };

    for (std::size_t i = 0; i < before.size(); ++i) {
        std::size_t slot = slotOf(before[i]);
        while (table[slot] != vacant) {
            slot = (slot + 1) & wrap;
        }
        table[slot] = i;
    }
    for (std::size_t i = 0; i < after.size(); ++i) {
        for (std::size_t slot = slotOf(after[i]); table[slot] != vacant; slot = (slot + 1) & wrap) {
            if (sameFixture(before[table[slot]], after[i])) {
                found(table[slot], i);
                break;
            }
        }
    }
}

/// The same for all of a chunk's colliders, counted through its boxes and then its polygons, or through its
/// edges. For an edge whose ghost vertices differ, `reghosted(index in after)` follows.
template <class Found, class Reghosted>
void forEachMatch(const ChunkColliders& before, const ChunkColliders& after, const Found& found,
                  const Reghosted& reghosted) {
    forEachMatch(before.boxes, after.boxes, found);
    forEachMatch(before.polygons, after.polygons, [&](std::size_t from, std::size_t to) {
        found(before.boxes.size() + from, after.boxes.size() + to);
    });
    forEachMatch(before.outline.edges, after.outline.edges, [&](std::size_t from, std::size_t to) {
        found(from, to);
        if (before.outline.edges[from] != after.outline.edges[to]) {
            reghosted(to);
        }
    });
}

} // namespace scarp
