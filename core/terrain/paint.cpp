#include "core/terrain/paint.h"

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
    PixelRect changed;
    const int size = (before != nullptr ? before : after)->size;
    for (int y = 0; y < size; ++y) {
        int left = 0;
        int right = size;
        while (left < right && colorAt(before, {left, y}) == colorAt(after, {left, y})) {
            ++left;
        }
        while (left < right && colorAt(before, {right - 1, y}) == colorAt(after, {right - 1, y})) {
            --right;
        }
        changed = enclosing(changed, {left, y, right, y + 1});
    }
    return changed;
}

} // namespace scarp
