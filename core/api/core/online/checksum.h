#pragma once

#include "core/api/core/snapshot.h"

namespace scarp {

/// Of what all states of one level share: its size, its chunks' size, and the ids of its layers and
/// materials.
[[nodiscard]] std::uint64_t identityOf(const Level& level);

/// A sum of one hash for each chunk and block of cells, so that those which change can be taken out and put
/// in again. Its value is part of what games exchange, and must stay the same in every release and on every
/// platform.
class Checksum {
public:
    /// It costs what differs from the last snapshot, and allocates nothing.
    [[nodiscard]] std::uint64_t of(const SnapshotPtr& snapshot);

private:
    SnapshotPtr last_;
    std::uint64_t sum_ = 0;
};

} // namespace scarp
