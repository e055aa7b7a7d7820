#include "core/terrain/ink.h"

namespace scarp {
namespace {

/// Copies stretches of an old column into a new one, from top to bottom.
class ColumnCopier {
public:
    ColumnCopier(Column source, ChunkBuilder& builder)
        : next_(source.begin()), end_(source.end()), builder_(builder) {}

    /// Copies the rows from the last gap down to `begin`, and leaves out [begin, end) for the caller to fill.
    void leaveGap(int begin, int end) {
        for (; next_ != end_ && next_->begin < begin; ++next_) {
            builder_.add(std::max<int>(next_->begin, row_), std::min<int>(next_->end, begin),
                         next_->material);
            if (next_->end > begin) {
                break;
            }
        }
        row_ = end;
    }

    void copyRest() {
        for (; next_ != end_; ++next_) {
            builder_.add(std::max<int>(next_->begin, row_), next_->end, next_->material);
        }
        builder_.endColumn();
    }

private:
    Column::iterator next_;
    Column::iterator end_;
    ChunkBuilder& builder_;
    int row_ = 0;
};

std::optional<ChunkPtr> inkChunk(const Chunk* old, PixelRect square, const Mask& mask, Ink ink) {
    if (old == nullptr && !ink.material) {
        return std::nullopt;
    }
    const int size = square.width();
    const PixelRect touched = intersection(square, mask.bounds());
    ChunkBuilder builder(size, (old != nullptr ? old->rangeCount() : 0) + touched.width());
    builder.copyColumns(old, touched.left - square.left);
    for (int x = touched.left; x < touched.right; ++x) {
        const Column column = columnOf(old, x - square.left);
        if (column.empty() && !ink.material) {
            builder.endColumn();
            continue;
        }
        ColumnCopier copier(column, builder);
        mask.forEachSpan(x, square.top, square.bottom, [&](int begin, int end) {
            copier.leaveGap(begin, end);
            if (ink.material) {
                builder.add(begin, end, *ink.material);
            }
        });
        copier.copyRest();
    }
    builder.copyColumns(old, size);
    if (old != nullptr && builder.matches(*old)) {
        return std::nullopt;
    }
    return std::move(builder).finish();
}

} // namespace

ChunkGrid applyInk(const ChunkGrid& grid, const Layout& layout, const Mask& mask, Ink ink) {
    SCARP_CHECK(mask.bounds().empty() || intersection(mask.bounds(), layout.bounds()) == mask.bounds());
    return grid.updated(layout.chunksTouching(mask.bounds()), [&](ChunkCoord at, const Chunk* old) {
        return inkChunk(old, layout.squareOf(at), mask, ink);
    });
}

ChunkPtr overlay(const ChunkPtr& below, const ChunkPtr& above, MaterialId offset) {
    if (!above || (!below && offset == 0)) {
        return above ? above : below;
    }
    ChunkBuilder builder(above->size(), above->rangeCount());
    for (int x = 0; x < above->size(); ++x) {
        ColumnCopier copier(columnOf(below.get(), x), builder);
        for (const Range& range : above->column(x)) {
            copier.leaveGap(range.begin, range.end);
            builder.add(range.begin, range.end, static_cast<MaterialId>(range.material + offset));
        }
        copier.copyRest();
    }
    return std::move(builder).finish();
}

} // namespace scarp
