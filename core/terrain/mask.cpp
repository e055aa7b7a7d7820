#include "core/terrain/mask.h"

namespace scarp {

bool Mask::contains(Pixel pixel) const {
    bool found = false;
    if (bounds_.contains(pixel)) {
        forEachSpan(pixel.x, pixel.y, pixel.y + 1, [&](int, int) { found = true; });
    }
    return found;
}

Mask without(const Mask& mask, const Mask& hole) {
    return maskOver(mask.bounds().left, mask.bounds().right, [&](Mask& rest, int x) {
        for (const Span span : mask.column(x)) {
            int row = span.begin;
            if (x >= hole.bounds().left && x < hole.bounds().right) {
                hole.forEachSpan(x, span.begin, span.end, [&](int begin, int end) {
                    rest.add({row, span.begin + begin});
                    row = span.begin + end;
                });
            }
            rest.add({row, span.end});
        }
    });
}

} // namespace scarp
