#include "core/terrain/chunk.h"

#include <map>
#include <mutex>

namespace scarp {
namespace {

Rim::Side solidRows(Column column) {
    Rim::Side rows;
    for (const Range& range : column) {
        rows |= ~Rim::Side() >> (rows.size() - (range.end - range.begin)) << range.begin;
    }
    return rows;
}

/// The first row at which two unequal columns differ.
int firstDifference(Column a, Column b) {
    const auto [p, q] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    if (p == a.end() || q == b.end()) {
        return p == a.end() ? q->begin : p->begin;
    }
    const bool startAlike = p->begin == q->begin && p->material == q->material;
    return startAlike ? std::min(p->end, q->end) : std::min(p->begin, q->begin);
}

/// One past the last row at which two unequal columns differ.
int lastDifference(Column a, Column b) {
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
    return sizeof(Chunk) + ranges_.capacity() * sizeof(Range) + starts_.capacity() * sizeof(std::uint32_t);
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
        builder.chunk_.onlyMaterial_ = material;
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
    PixelRect changed;
    const int size = (before != nullptr ? before : after)->size();
    for (int x = 0; x < size; ++x) {
        const Column a = columnOf(before, x);
        const Column b = columnOf(after, x);
        if (!std::equal(a.begin(), a.end(), b.begin(), b.end())) {
            changed = enclosing(changed, {x, firstDifference(a, b), x + 1, lastDifference(a, b)});
        }
    }
    return changed;
}

ChunkBuilder::ChunkBuilder(int size, std::size_t expectedRanges) : size_(size) {
    chunk_.ranges_.reserve(expectedRanges);
    chunk_.starts_.reserve(size + 1);
    chunk_.starts_.push_back(0);
}

void ChunkBuilder::repeatColumn() {
    const std::vector<std::uint32_t>& starts = chunk_.starts_;
    for (std::uint32_t i = starts[starts.size() - 2]; i < starts.back(); ++i) {
        chunk_.ranges_.push_back(chunk_.ranges_[i]);
    }
    endColumn();
}

void ChunkBuilder::copyColumns(const Chunk* source, int end) {
    std::vector<std::uint32_t>& starts = chunk_.starts_;
    const int begin = chunk_.size();
    const std::uint32_t here = starts.back();
    starts.resize(end + 1, here);
    if (source == nullptr) {
        return;
    }
    const std::uint32_t there = source->starts_[begin];
    chunk_.ranges_.insert(chunk_.ranges_.end(), source->ranges_.begin() + there,
                          source->ranges_.begin() + source->starts_[end]);
    for (int x = begin + 1; x <= end; ++x) {
        starts[x] = source->starts_[x] - there + here;
    }
}

ChunkPtr ChunkBuilder::finish() && {
    const std::vector<Range>& ranges = chunk_.ranges_;
    if (ranges.empty()) {
        return nullptr;
    }
    const Range whole = {0, static_cast<std::uint16_t>(size_), ranges.front().material};
    if (std::ssize(ranges) == size_ && std::count(ranges.begin(), ranges.end(), whole) == size_) {
        return fullChunk(size_, whole.material);
    }
    chunk_.starts_.resize(size_ + 1, static_cast<std::uint32_t>(ranges.size()));
    return seal();
}

ChunkPtr ChunkBuilder::seal() {
    int solid = 0;
    for (const Range& range : chunk_.ranges_) {
        solid += range.end - range.begin;
    }
    chunk_.solidPixels_ = solid;
    for (int first = 0; first < size_; first += 64) {
        std::uint64_t top = 0;
        std::uint64_t bottom = 0;
        for (int x = first; x < std::min(first + 64, size_); ++x) {
            if (const Column column = chunk_.column(x); !column.empty()) {
                top |= std::uint64_t{column.front().begin == 0} << (x - first);
                bottom |= std::uint64_t{column.back().end == size_} << (x - first);
            }
        }
        chunk_.rim_.top |= Rim::Side(top) << first;
        chunk_.rim_.bottom |= Rim::Side(bottom) << first;
    }
    chunk_.rim_.left = solidRows(chunk_.column(0));
    chunk_.rim_.right = solidRows(chunk_.column(size_ - 1));
    return std::make_shared<const Chunk>(std::move(chunk_));
}

} // namespace scarp
