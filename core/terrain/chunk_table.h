#pragma once

#include "core/base/check.h"
#include "core/base/geometry.h"

#include <array>
#include <memory>
#include <vector>

namespace scarp {

/// A mutable value for each chunk, for caches. Memory is taken in blocks, only where something is stored,
/// and values never move.
template <class T>
class ChunkTable {
public:
    ChunkTable() = default;
    explicit ChunkTable(ChunkRect chunks)
        : chunks_(chunks), across_((chunks.right + side - 1) / side),
          blocks_(static_cast<std::size_t>(across_) * ((chunks.bottom + side - 1) / side)) {}

    /// A default T where nothing was stored, and outside the table.
    [[nodiscard]] const T& at(ChunkCoord chunk) const {
        static const T nothing{};
        const Block* block = chunks_.contains(chunk) ? blocks_[blockOf(chunk)].get() : nullptr;
        return block != nullptr ? (*block)[indexOf(chunk)] : nothing;
    }

    [[nodiscard]] T& operator[](ChunkCoord chunk) {
        SCARP_CHECK(chunks_.contains(chunk));
        std::unique_ptr<Block>& block = blocks_[blockOf(chunk)];
        if (!block) {
            block = std::make_unique<Block>();
        }
        return (*block)[indexOf(chunk)];
    }

private:
    static constexpr int side = 8;
    using Block = std::array<T, std::size_t{side} * side>;

    [[nodiscard]] int blockOf(ChunkCoord chunk) const { return chunk.y / side * across_ + chunk.x / side; }
    [[nodiscard]] static int indexOf(ChunkCoord chunk) { return chunk.y % side * side + chunk.x % side; }

    ChunkRect chunks_;
    int across_ = 0;
    std::vector<std::unique_ptr<Block>> blocks_;
};

} // namespace scarp
