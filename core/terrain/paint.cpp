#include "core/terrain/paint.h"
#include "core/base/limits.h"

#include <cstring>

namespace scarp {
namespace {

Color colorAt(const Paint* paint, Pixel local) {
    return paint != nullptr ? paint->at(local) : Color();
}

std::optional<PaintGrid::Ptr> paintChunk(const Paint* old, PixelRect square, const Mask& mask, Color color) {
    if (old == nullptr && color == Color()) {
        return std::nullopt;
    }
    std::shared_ptr<Paint> copy; // made at the first pixel that changes
    const PixelRect touched = intersection(square, mask.bounds());
    for (int x = touched.left; x < touched.right; ++x) {
        mask.forEachSpan(x, square.top, square.bottom, [&](int begin, int end) {
            Pixel at = {x - square.left, begin};
            while (!copy && at.y < end && colorAt(old, at) == color) {
                ++at.y;
            }
            if (!copy && at.y < end) {
                copy =
                    old != nullptr ? std::make_shared<Paint>(*old) : std::make_shared<Paint>(square.width());
            }
            for (; at.y < end; ++at.y) {
                copy->at(at) = color;
            }
        });
    }
    if (!copy) {
        return std::nullopt;
    }
    return copy->isBlank() ? nullptr : std::move(copy);
}

} // namespace

bool Paint::isBlank() const {
    return std::all_of(pixels.begin(), pixels.end(), [](Color color) { return color.a == 0; });
}

PaintGrid applyPaint(const PaintGrid& grid, const Layout& layout, const Mask& mask, Color color) {
    return grid.updated(layout.chunksTouching(mask.bounds()), [&](ChunkCoord at, const Paint* old) {
        return paintChunk(old, layout.squareOf(at), mask, color.a == 0 ? Color() : color);
    });
}

PixelRect changedPixels(const Paint* before, const Paint* after) {
    if (before == after) {
        return {};
    }
    static constexpr std::array<Color, limits::maxChunk> blankRow = {};
    PixelRect changed;
    const int size = (before != nullptr ? before : after)->size;
    for (int y = 0; y < size; ++y) {
        const Color* was = before != nullptr ? &before->pixels[y * size] : blankRow.data();
        const Color* now = after != nullptr ? &after->pixels[y * size] : blankRow.data();
        if (std::memcmp(was, now, size * sizeof(Color)) == 0) {
            continue;
        }
        // Only what lies outside the columns so far can widen them.
        int left = 0;
        int right = size;
        while ((changed.empty() || left < changed.left) && was[left] == now[left]) {
            ++left;
        }
        while (right > changed.right && was[right - 1] == now[right - 1]) {
            --right;
        }
        changed = enclosing(changed, {left, y, right, y + 1});
    }
    return changed;
}

} // namespace scarp
