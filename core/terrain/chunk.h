#pragma once

#include "core/base/geometry.h"
#include "core/base/limits.h"
#include "core/terrain/shared_grid.h"

#include <bitset>
#include <span>
#include <vector>

namespace scarp {

/// An index into the level's materials.
using MaterialId = std::uint16_t;

/// Solid rows [begin, end) of one column, in chunk coordinates.
struct Range {
    std::uint16_t begin;
    std::uint16_t end;
    MaterialId material;

    friend bool operator==(const Range&, const Range&) = default;
};

/// Ranges from top to bottom. They never overlap, and two that touch differ in material.
using Column = std::span<const Range>;

/// Which pixels along a chunk's four sides are solid: all that its neighbours' outlines depend on.
struct Rim {
    using Side = std::bitset<limits::maxChunk>;
    Side top;    ///< by x
    Side bottom; ///< by x
    Side left;   ///< by y
    Side right;  ///< by y
};

/// An immutable square of terrain with at least one solid pixel. An empty square is a null pointer.
class Chunk {
public:
    [[nodiscard]] int size() const { return static_cast<int>(starts_.size()) - 1; }
    [[nodiscard]] Column column(int x) const {
        return {ranges_.data() + starts_[x], ranges_.data() + starts_[x + 1]};
    }
    [[nodiscard]] std::optional<MaterialId> materialAt(Pixel local) const;
    [[nodiscard]] const Rim& rim() const { return rim_; }
    [[nodiscard]] std::size_t rangeCount() const { return ranges_.size(); }
    [[nodiscard]] int solidPixels() const { return solidPixels_; }
    [[nodiscard]] bool isFull() const { return solidPixels_ == size() * size(); }

    /// The material of a chunk that is full of one.
    [[nodiscard]] std::optional<MaterialId> onlyMaterial() const { return onlyMaterial_; }

    [[nodiscard]] std::size_t bytes() const;

    friend bool operator==(const Chunk& a, const Chunk& b) {
        return a.solidPixels_ == b.solidPixels_ && a.starts_ == b.starts_ && a.ranges_ == b.ranges_;
    }

private:
    friend class ChunkBuilder;
    friend std::shared_ptr<const Chunk> fullChunk(int size, MaterialId material);

    std::vector<Range> ranges_;         // all columns, left to right
    std::vector<std::uint32_t> starts_; // where each column begins in ranges_, and where the last ends
    int solidPixels_ = 0;
    std::optional<MaterialId> onlyMaterial_;
    Rim rim_;
};

using ChunkPtr = std::shared_ptr<const Chunk>;
using ChunkGrid = SharedGrid<Chunk>;

/// A column of a chunk that may be empty.
[[nodiscard]] inline Column columnOf(const Chunk* chunk, int x) {
    return chunk != nullptr ? chunk->column(x) : Column();
}

/// The rim of a chunk that may be empty.
[[nodiscard]] inline const Rim& rimOf(const Chunk* chunk) {
    static constexpr Rim nothing;
    return chunk != nullptr ? chunk->rim() : nothing;
}

/// Whether any pixel of `area`, in chunk coordinates, is solid. The chunk may be null.
[[nodiscard]] bool hasGroundIn(const Chunk* chunk, PixelRect area);

/// The one instance of a chunk that is all `material`.
[[nodiscard]] ChunkPtr fullChunk(int size, MaterialId material);

/// The smallest rectangle round the pixels that differ, in chunk coordinates. Either chunk may be null.
[[nodiscard]] PixelRect changedPixels(const Chunk* before, const Chunk* after);

/// Assembles a chunk from left to right, each column from top to bottom.
class ChunkBuilder {
public:
    explicit ChunkBuilder(int size, std::size_t expectedRanges = 0);

    /// Adds rows [begin, end) below what the current column holds. No rows is no range.
    void add(int begin, int end, MaterialId material) {
        if (begin >= end) {
            return;
        }
        std::vector<Range>& ranges = chunk_.ranges_;
        if (ranges.size() > chunk_.starts_.back() && ranges.back().end == begin &&
            ranges.back().material == material) {
            ranges.back().end = static_cast<std::uint16_t>(end);
        } else {
            ranges.push_back({static_cast<std::uint16_t>(begin), static_cast<std::uint16_t>(end), material});
        }
    }

    void endColumn() { chunk_.starts_.push_back(static_cast<std::uint32_t>(chunk_.ranges_.size())); }

    /// Ends the current column, which is empty, as a copy of the one before.
    void repeatColumn();

    /// Takes the columns from the current one up to `end` from `source`, which may be null.
    void copyColumns(const Chunk* source, int end);

    /// Columns that were not ended are empty. Gives null for an empty chunk, and fullChunk() for a full one.
    [[nodiscard]] ChunkPtr finish() &&;

private:
    friend ChunkPtr fullChunk(int size, MaterialId material);

    [[nodiscard]] ChunkPtr seal();

    int size_;
    Chunk chunk_;
};

} // namespace scarp
