#pragma once

#include "core/colliders/collider_cache.h"

namespace scarp {

/// How many shapes a level has under every collider kind, kept up to date chunk by chunk.
class ColliderCensus {
public:
    void follow(const Level& level);
    [[nodiscard]] std::int64_t count(ColliderKind kind) const {
        return totals_[static_cast<std::size_t>(kind)];
    }

private:
    using Counts = std::array<std::int32_t, colliderKinds.size()>;

    Ground ground_;
    double tolerance_ = 0;
    ChunkTable<Counts> chunks_;
    std::array<std::int64_t, colliderKinds.size()> totals_{};
};

} // namespace scarp
