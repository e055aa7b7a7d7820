#include "core/terrain/mask.h"

namespace scarp {

bool Mask::contains(Pixel pixel) const {
    bool found = false;
    if (bounds_.contains(pixel)) {
        forEachSpan(pixel.x, pixel.y, pixel.y + 1, [&](int, int) { found = true; });
    }
    return found;
}

void Mask::addWithout(Span span, const Mask& hole, int x) {
    int row = span.begin;
    if (x >= hole.bounds_.left && x < hole.bounds_.right) {
        hole.forEachSpan(x, span.begin, span.end, [&](int begin, int end) {
            add({row, span.begin + begin});
            row = span.begin + end;
        });
    }
    add({row, span.end});
}

Mask without(const Mask& mask, const Mask& hole) {
    return maskOver(mask.bounds().left, mask.bounds().right, [&](Mask& rest, int x) {
        for (const Span span : mask.column(x)) {
            rest.addWithout(span, hole, x);
        }
    });
}

Mask joined(const Mask& a, const Mask& b) {
    const PixelRect bounds = enclosing(a.bounds(), b.bounds());
    const Mask all = maskOver(bounds.left, bounds.right, [&](Mask& mask, int) {
        mask.add({bounds.top, bounds.bottom});
    });
    return without(all, without(without(all, a), b));
}

Mask grown(const Mask& mask, int radius, PixelRect clip) {
    const PixelRect bounds = mask.bounds();
    const PixelRect area = bounds.empty() ? bounds : intersection(bounds.grown(radius), clip);
    std::vector<Span> spans;
    return maskOver(area.left, area.right, [&](Mask& larger, int x) {
        spans.clear();
        for (int near = std::max(x - radius, bounds.left); near < std::min(x + radius + 1, bounds.right);
             ++near) {
            const int reach = static_cast<int>(std::sqrt(radius * radius - (near - x) * (near - x)));
            for (const Span span : mask.column(near)) {
                spans.push_back(
                    {std::max(span.begin - reach, clip.top), std::min(span.end + reach, clip.bottom)});
            }
        }
        std::ranges::sort(spans, {}, &Span::begin);
        for (const Span span : spans) {
            larger.add(span);
        }
    });
}

} // namespace scarp
