#pragma once

#include "core/base/geometry.h"
#include "core/base/limits.h"
#include "core/terrain/rim.h"
#include "core/terrain/shared_grid.h"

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

/// An immutable square of terrain with at least one solid pixel. An empty square is a null pointer.
class Chunk {
public:
    [[nodiscard]] int size() const { return static_cast<int>(starts_.size()) - 1; }
    [[nodiscard]] Column column(int x) const {
        return {ranges_.data() + starts_[x], static_cast<std::uint16_t>(starts_[x + 1] - starts_[x])};
    }
    /// Of all columns, from left to right.
    [[nodiscard]] std::span<const Range> ranges() const { return ranges_; }
    [[nodiscard]] std::optional<MaterialId> materialAt(Pixel local) const;
    [[nodiscard]] const Rim& rim() const { return rim_; }
    [[nodiscard]] std::size_t rangeCount() const { return ranges_.size(); }
    [[nodiscard]] int solidPixels() const { return solidPixels_; }
    [[nodiscard]] bool isFull() const { return solidPixels_ == size() * size(); }

    /// The material of a chunk that has no other.
    [[nodiscard]] std::optional<MaterialId> soleMaterial() const { return soleMaterial_; }

    /// The material of a chunk that is full of one.
    [[nodiscard]] std::optional<MaterialId> onlyMaterial() const {
        return isFull() ? soleMaterial_ : std::nullopt;
    }

    /// Whether `test(MaterialId)` holds for any of its pixels.
    template <class Test>
    [[nodiscard]] bool hasMaterial(const Test& test) const {
        if (soleMaterial_) {
            return test(*soleMaterial_);
        }
        return std::ranges::any_of(ranges_, test, &Range::material);
    }

    [[nodiscard]] std::size_t bytes() const;

    friend bool operator==(const Chunk& a, const Chunk& b) {
        return a.solidPixels_ == b.solidPixels_ && a.starts_ == b.starts_ && a.ranges_ == b.ranges_;
    }

private:
    friend class ChunkBuilder;

    // Only the end of the last column can pass 16 bits. It then wraps, and column() takes it off again.
    static_assert((limits::maxChunk - 1) * limits::maxChunk <= UINT16_MAX);

    std::vector<Range> ranges_;
    std::vector<std::uint16_t> starts_; // where each column begins in ranges_, and where the last ends
    int solidPixels_ = 0;
    std::optional<MaterialId> soleMaterial_;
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
        if (count_ > columnStart_ && ranges_[count_ - 1].end == begin &&
            ranges_[count_ - 1].material == material) {
            ranges_[count_ - 1].end = static_cast<std::uint16_t>(end);
            return;
        }
        makeRoom(1);
        ranges_[count_++] = {static_cast<std::uint16_t>(begin), static_cast<std::uint16_t>(end), material};
    }

    void endColumn() {
        SCARP_CHECK(columns_ < size_);
        columnStart_ = count_;
        starts_[++columns_] = static_cast<std::uint16_t>(count_);
    }

    /// Ends the current column, which is empty, as a copy of the one before.
    void repeatColumn();

    /// Takes the columns from the current one up to `end` from `source`, which may be null.
    void copyColumns(const Chunk* source, int end);

    /// Columns that were not ended are empty. Gives null for an empty chunk, and fullChunk() for a full one.
    [[nodiscard]] ChunkPtr finish() &&;

    /// Whether finish() would give the same pixels. All columns must have been ended.
    [[nodiscard]] bool matches(const Chunk& chunk) const;

private:
    friend ChunkPtr fullChunk(int size, MaterialId material);

    void makeRoom(std::size_t more) {
        if (count_ + more > room_) {
            grow(count_ + more);
        }
    }

    void grow(std::size_t needed);
    [[nodiscard]] ChunkPtr seal() const;

    int size_;
    std::unique_ptr<Range[]> ranges_; // the chunk gets a copy with no room to spare
    std::size_t room_ = 0;
    std::size_t count_ = 0;
    std::size_t columnStart_ = 0;
    int columns_ = 0; // that have been ended
    std::array<std::uint16_t, limits::maxChunk + 1> starts_;
};

} // namespace scarp
