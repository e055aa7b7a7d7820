#include "core/terrain/chunk.h"

#include <map>
#include <mutex>
#include <utility>

namespace scarp {
namespace {

Rim::Side solidRows(Column column) {
    Rim::Side rows;
    for (const Range& range : column) {
        rows.set(range.begin, range.end);
    }
    return rows;
}

/// The first row at which two unequal columns differ.
inline int firstDifference(Column a, Column b) {
    const auto [p, q] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    if (p == a.end() || q == b.end()) {
        return p == a.end() ? q->begin : p->begin;
    }
    const bool startAlike = p->begin == q->begin && p->material == q->material;
    return startAlike ? std::min(p->end, q->end) : std::min(p->begin, q->begin);
}

/// One past the last row at which two unequal columns differ.
inline int lastDifference(Column a, Column b) {
    const auto [p, q] = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend());
    if (p == a.rend() || q == b.rend()) {
        return p == a.rend() ? q->end : p->end;
    }
    const bool endAlike = p->end == q->end && p->material == q->material;
    return endAlike ? std::max(p->begin, q->begin) : std::max(p->end, q->end);
}

} // namespace

std::optional<MaterialId> Chunk::materialAt(Pixel local) const {
    for (const Range& range : column(local.x)) {
        if (local.y < range.end) {
            return local.y >= range.begin ? std::optional(range.material) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::size_t Chunk::bytes() const {
    return sizeof(Chunk) + ranges_.capacity() * sizeof(Range) + starts_.capacity() * sizeof(std::uint16_t);
}

ChunkPtr fullChunk(int size, MaterialId material) {
    static std::mutex mutex;
    // Never destroyed, since a game's own static objects may be destroyed later.
    static auto& instances = *new std::map<std::pair<int, MaterialId>, ChunkPtr>();

    const std::lock_guard lock(mutex);
    ChunkPtr& instance = instances[{size, material}];
    if (!instance) {
        ChunkBuilder builder(size, size);
        for (int x = 0; x < size; ++x) {
            builder.add(0, size, material);
            builder.endColumn();
        }
        instance = builder.seal();
    }
    return instance;
}

bool hasGroundIn(const Chunk* chunk, PixelRect area) {
    const auto isInside = [&](Range range) { return range.begin < area.bottom && range.end > area.top; };
    for (int x = area.left; chunk != nullptr && x < area.right; ++x) {
        if (std::ranges::any_of(chunk->column(x), isInside)) {
            return true;
        }
    }
    return false;
}

PixelRect changedPixels(const Chunk* before, const Chunk* after) {
    if (before == after) {
        return {};
    }
    const int size = (before != nullptr ? before : after)->size();
    PixelRect changed = {size, size, 0, 0};
    for (int x = 0; x < size; ++x) {
        const Column a = columnOf(before, x);
        const Column b = columnOf(after, x);
        if (!std::equal(a.begin(), a.end(), b.begin(), b.end())) {
            changed = {std::min(changed.left, x), std::min(changed.top, firstDifference(a, b)), x + 1,
                       std::max(changed.bottom, lastDifference(a, b))};
        }
    }
    return changed.empty() ? PixelRect() : changed;
}

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the starts are written before they are read
ChunkBuilder::ChunkBuilder(int size, std::size_t expectedRanges) : size_(size) {
    starts_[0] = 0;
    makeRoom(expectedRanges);
}

void ChunkBuilder::grow(std::size_t needed) {
    room_ = std::max(needed, 2 * room_ + 16);
    std::unique_ptr<Range[]> larger(new Range[room_]);
    std::copy_n(ranges_.get(), count_, larger.get());
    ranges_ = std::move(larger);
}

void ChunkBuilder::repeatColumn() {
    const std::size_t count = count_ - starts_[columns_ - 1];
    makeRoom(count);
    std::copy_n(ranges_.get() + count_ - count, count, ranges_.get() + count_);
    count_ += count;
    endColumn();
}

void ChunkBuilder::copyColumns(const Chunk* source, int end) {
    if (source == nullptr) {
        std::fill(starts_.begin() + columns_ + 1, starts_.begin() + end + 1,
                  static_cast<std::uint16_t>(count_));
    } else if (end > columns_) {
        const std::span<const Range> copied = {source->column(columns_).begin(),
                                               source->column(end - 1).end()};
        const auto shift = static_cast<std::uint16_t>(count_ - source->starts_[columns_]);
        std::transform(source->starts_.begin() + columns_ + 1, source->starts_.begin() + end + 1,
                       starts_.begin() + columns_ + 1,
                       [&](std::uint16_t start) { return static_cast<std::uint16_t>(start + shift); });
        makeRoom(copied.size());
        std::ranges::copy(copied, ranges_.get() + count_);
        count_ += copied.size();
    }
    columns_ = end;
    columnStart_ = count_;
}

bool ChunkBuilder::matches(const Chunk& chunk) const {
    return std::ranges::equal(std::span(ranges_.get(), count_), chunk.ranges_) &&
           std::ranges::equal(std::span(starts_).first(columns_ + 1), chunk.starts_);
}

ChunkPtr ChunkBuilder::finish() && {
    if (count_ == 0) {
        return nullptr;
    }
    const Range whole = {0, static_cast<std::uint16_t>(size_), ranges_[0].material};
    if (std::cmp_equal(count_, size_) &&
        std::all_of(ranges_.get(), ranges_.get() + count_, [&](Range range) { return range == whole; })) {
        return fullChunk(size_, whole.material);
    }
    copyColumns(nullptr, size_);
    return seal();
}

ChunkPtr ChunkBuilder::seal() const {
    const std::shared_ptr<Chunk> chunk = std::make_shared<Chunk>();
    chunk->ranges_.assign(ranges_.get(), ranges_.get() + count_);
    chunk->starts_.assign(starts_.begin(), starts_.begin() + size_ + 1);

    int solid = 0;
    MaterialId inAny = 0;
    MaterialId inAll = UINT16_MAX;
    for (const Range& range : chunk->ranges_) {
        solid += range.end - range.begin;
        inAny |= range.material;
        inAll &= range.material;
    }
    chunk->solidPixels_ = solid;
    chunk->soleMaterial_ = inAny == inAll ? std::optional(inAll) : std::nullopt;

    for (int first = 0; first < size_; first += 64) {
        std::uint64_t top = 0;
        std::uint64_t bottom = 0;
        for (int x = std::min(first + 64, size_) - 1; x >= first; --x) {
            const Column column = chunk->column(x);
            top <<= 1;
            bottom <<= 1;
            if (!column.empty()) {
                top |= std::uint64_t{column.front().begin == 0};
                bottom |= std::uint64_t{column.back().end == size_};
            }
        }
        chunk->rim_.top.words[first / 64] = top;
        chunk->rim_.bottom.words[first / 64] = bottom;
    }
    chunk->rim_.left = solidRows(chunk->column(0));
    chunk->rim_.right = solidRows(chunk->column(size_ - 1));
    return chunk;
}

} // namespace scarp
