#pragma once

#include "core/colliders/collider_cache.h"

namespace scarp {

struct Progress;

/// How many shapes a level has under every collider kind, kept up to date chunk by chunk.
class ColliderCensus {
public:
    /// Once that has been cancelled, the counts are worthless for good.
    void sync(const Level& level, Progress* progress = nullptr);
    [[nodiscard]] std::int64_t count(ColliderKind kind) const {
        return totals_[static_cast<std::size_t>(kind)] + countOfTiles(kind);
    }

    /// The part of that which is tiles, for the kinds that take them apart from pixels.
    [[nodiscard]] std::int64_t countOfTiles(ColliderKind kind) const {
        return ofTiles_[static_cast<std::size_t>(kind)];
    }

private:
    using Counts = std::array<std::int32_t, colliderKinds.size()>;

    CollisionGroups groups_;
    CollisionGroups::Snapshot counted_;
    double tolerance_ = 0;
    ChunkTable<Counts> chunks_;
    std::array<std::int64_t, colliderKinds.size()> totals_{};
    std::array<std::int64_t, colliderKinds.size()> ofTiles_{};
};

} // namespace scarp
