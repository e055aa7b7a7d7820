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

} // namespace scarp
