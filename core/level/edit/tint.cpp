#include "core/level/edit/tint.h"

#include <utility>

namespace scarp {
namespace {

/// A soft edge is drawn as ever smaller copies of the shape, each covering more than the last.
struct Ring {
    Mask mask;
    std::uint8_t coverage;
};

std::vector<Ring> ringsOf(Shape shape, PixelRect clip, double softness) {
    double* radius = nullptr;
    if (auto* circle = std::get_if<Circle>(&shape)) {
        radius = &circle->radius;
    } else if (auto* stroke = std::get_if<Stroke>(&shape)) {
        radius = &stroke->radius;
    }
    const double fade = radius != nullptr ? *radius * softness : 0;
    const int count = static_cast<int>(std::clamp(fade + 1, 1.0, 32.0));
    std::vector<Ring> rings;
    for (int i = 1; i <= count; ++i) {
        const double t = 1.0 * i / count;
        rings.push_back(
            {rasterize(shape, clip), static_cast<std::uint8_t>(std::lround(255 * t * t * (3 - 2 * t)))});
        if (radius != nullptr && count > 1) {
            *radius -= fade / count;
        }
    }
    return rings;
}

Color tinted(Color old, const Tint& tint, int strength, int coverage) {
    const auto faded = [](Color color, int by) {
        const int alpha = color.a * (255 - by) / 255;
        return alpha > 0 ? withAlpha(color, alpha) : Color();
    };
    const int amount = strength * coverage / 255;
    switch (tint.mode) {
    case TintMode::Remove: return faded(old, amount);
    case TintMode::Replace: return over(withAlpha(tint.color, amount), faded(old, coverage));
    default: return over(withAlpha(tint.color, amount), old);
    }
}

} // namespace

void tintTerrain(Level& level, std::size_t layer, const Shape& shape, PixelRect clip, const Tint& tint,
                 const Mask& spared) {
    const Layout& layout = level.layout;
    Layer& target = level.layers.at(layer);
    std::vector<Ring> rings = ringsOf(shape, intersection(clip, layout.bounds()), tint.softness);
    for (Ring& ring : spared.bounds().empty() ? std::span<Ring>() : rings) {
        ring.mask = without(ring.mask, spared);
    }
    const auto strength = static_cast<int>(std::lround(tint.opacity * 255));
    std::vector<std::uint8_t> coverage(layout.chunkSize);

    const auto paintChunk = [&](ChunkCoord at, const Paint* old) -> std::optional<PaintGrid::Ptr> {
        const Chunk* chunk = target.chunks.at(at);
        if (chunk == nullptr) {
            return std::nullopt;
        }
        const PixelRect square = layout.squareOf(at);
        const auto paint = std::make_shared<Paint>(old != nullptr ? *old : Paint(layout.chunkSize));
        bool changed = false;
        for (int x = square.left; x < square.right; ++x) {
            std::fill(coverage.begin(), coverage.end(), 0);
            for (const Ring& ring : rings) {
                if (x >= ring.mask.bounds().left && x < ring.mask.bounds().right) {
                    ring.mask.forEachSpan(x, square.top, square.bottom, [&](int begin, int end) {
                        std::fill(coverage.begin() + begin, coverage.begin() + end, ring.coverage);
                    });
                }
            }
            for (const Range& range : chunk->column(x - square.left)) {
                for (Pixel pixel = {x - square.left, range.begin}; pixel.y < range.end; ++pixel.y) {
                    if (coverage[pixel.y] > 0) {
                        const Color color = tinted(paint->at(pixel), tint, strength, coverage[pixel.y]);
                        if (paint->at(pixel) != color) {
                            paint->at(pixel) = color;
                            changed = true;
                        }
                    }
                }
            }
        }
        if (!changed) {
            return std::optional<PaintGrid::Ptr>();
        }
        return std::optional<PaintGrid::Ptr>(paint->isBlank() ? nullptr : paint);
    };
    target.paint = target.paint.updated(layout.chunksTouching(rings.front().mask.bounds()), paintChunk);
}

Level withoutPaint(Level level) {
    for (Layer& layer : level.layers) {
        layer.paint = PaintGrid(level.layout.chunks());
    }
    return level;
}

} // namespace scarp
