#pragma once

#include "core/base/geometry.h"

#include <span>
#include <vector>

namespace scarp {

/// Rows [begin, end) of one column, in level coordinates.
struct Span {
    int begin;
    int end;

    friend bool operator==(const Span&, const Span&) = default;
};

/// The pixels that an edit applies to: for each column, sorted spans that neither overlap nor touch.
class Mask {
public:
    /// Takes no columns.
    Mask() = default;

    /// A mask with no columns yet, whose first will be `left`.
    explicit Mask(int left, int expectedColumns = 0) : left_(left) {
        spans_.reserve(expectedColumns);
        starts_.reserve(expectedColumns + 1);
        starts_.push_back(0);
    }

    /// Adds a span to the current column. It may overlap the one before, but not begin above it.
    void add(Span span) {
        if (span.begin >= span.end) {
            return;
        }
        if (spans_.size() > starts_.back() && span.begin <= spans_.back().end) {
            spans_.back().end = std::max(spans_.back().end, span.end);
        } else {
            spans_.push_back(span);
        }
        const int x = left_ + static_cast<int>(starts_.size()) - 1;
        if (bounds_.empty()) {
            bounds_ = {x, span.begin, x + 1, span.end};
        }
        bounds_ = {bounds_.left, std::min(bounds_.top, span.begin), x + 1,
                   std::max(bounds_.bottom, span.end)};
    }

    /// The same for the parts of `span` that `hole` lacks in its column `x`.
    void addWithout(Span span, const Mask& hole, int x);

    void endColumn() { starts_.push_back(spans_.size()); }

    /// Tight round the pixels.
    [[nodiscard]] PixelRect bounds() const { return bounds_; }

    [[nodiscard]] bool contains(Pixel pixel) const;

    /// `x` must be within bounds().
    [[nodiscard]] std::span<const Span> column(int x) const {
        return {spans_.data() + starts_[x - left_], spans_.data() + starts_[x - left_ + 1]};
    }

    /// Calls `visit(begin, end)` for the parts of column `x` inside rows [top, bottom), counted from `top`.
    template <class Visit>
    void forEachSpan(int x, int top, int bottom, const Visit& visit) const {
        const std::span<const Span> spans = column(x);
        auto span = std::partition_point(spans.begin(), spans.end(), [&](Span s) { return s.end <= top; });
        for (; span != spans.end() && span->begin < bottom; ++span) {
            visit(std::max(span->begin, top) - top, std::min(span->end, bottom) - top);
        }
    }

private:
    int left_ = 0;
    PixelRect bounds_;
    std::vector<Span> spans_;
    std::vector<std::size_t> starts_;
};

/// The mask whose columns [left, right) are what `addColumn(mask, x)` adds.
template <class AddColumn>
[[nodiscard]] Mask maskOver(int left, int right, const AddColumn& addColumn) {
    Mask mask(left, std::max(right - left, 0));
    for (int x = left; x < right; ++x) {
        addColumn(mask, x);
        mask.endColumn();
    }
    return mask;
}

/// The pixels of `mask` that are not in `hole`.
[[nodiscard]] Mask without(const Mask& mask, const Mask& hole);

[[nodiscard]] Mask joined(const Mask& a, const Mask& b);

/// With every pixel of `clip` whose middle is within `radius` of the middle of one of its own.
[[nodiscard]] Mask grown(const Mask& mask, int radius, PixelRect clip);

} // namespace scarp
