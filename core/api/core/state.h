#pragma once

#include "core/api/core/online/checksum.h"
#include "core/api/core/shape_changes.h"
#include "core/api/core/shape_updates.h"

namespace scarp {

/// Where a terrain keeps its snapshot. A Box2DTerrain shares it, and so may outlive the terrain.
struct SnapshotSlot {
    SnapshotPtr snapshot;
};

struct Terrain::State {
    explicit State(SnapshotPtr snapshot)
        : slot(std::make_shared<SnapshotSlot>(SnapshotSlot{std::move(snapshot)})) {}

    [[nodiscard]] const SnapshotPtr& snapshot() const { return slot->snapshot; }
    [[nodiscard]] const Level& level() const { return snapshot()->level; }
    [[nodiscard]] const Ground& ground() const { return snapshot()->ground; }
    [[nodiscard]] const TerrainFacts& facts() const { return *snapshot()->facts; }

    /// Nothing has changed if it throws.
    void replace(TerrainSnapshot next) const {
        slot->snapshot = std::make_shared<const TerrainSnapshot>(std::move(next));
    }

    std::shared_ptr<SnapshotSlot> slot;
    ShapeChanges shapes;
    ShapeUpdates updates;
    Checksum checksum;
    SnapshotPtr shown;       ///< as of the last takeChangedPixels()
    std::int64_t millis = 0; ///< the clock of animated tiles
    std::int64_t shownMillis = 0;

    /// What a swap by three moves has done so far: see copies.cpp.
    struct HalfSwap {
        std::weak_ptr<State> parked;
        std::weak_ptr<State> refilled;
    };
    HalfSwap halfSwap;
};

/// For the other parts of the libraries.
struct TerrainAccess {
    [[nodiscard]] static Terrain::State& stateOf(const Terrain& terrain) { return *terrain.state_; }
    [[nodiscard]] static Terrain terrainOf(SnapshotPtr snapshot) {
        return Terrain(std::make_shared<Terrain::State>(std::move(snapshot)));
    }
};

} // namespace scarp
