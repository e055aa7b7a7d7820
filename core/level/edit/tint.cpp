#include "core/level/edit/tint.h"

#include <utility>

namespace scarp {
namespace {

/// A soft edge is drawn as ever smaller copies of the shape.
std::vector<Mask> ringsOf(Shape shape, PixelRect clip, double softness) {
    double* radius = nullptr;
    if (auto* circle = std::get_if<Circle>(&shape)) {
        radius = &circle->radius;
    } else if (auto* stroke = std::get_if<Stroke>(&shape)) {
        radius = &stroke->radius;
    }
    const double fade = radius != nullptr ? *radius * softness : 0;
    const int count = static_cast<int>(std::clamp(fade + 1, 1.0, 32.0));
    std::vector<Mask> rings;
    rings.reserve(count);
    for (int i = 1; i <= count; ++i) {
        rings.push_back(rasterize(shape, clip));
        if (radius != nullptr && count > 1) {
            *radius -= fade / count;
        }
    }
    // A small copy of a brush's tip need not lie inside a large one.
    if (const auto* stroke = std::get_if<Stroke>(&shape); stroke != nullptr && stroke->tip) {
        for (std::size_t i = rings.size() - 1; i > 0; --i) {
            rings[i - 1] = joined(rings[i - 1], rings[i]);
        }
    }
    return rings;
}

/// Each ring covers more than the last.
std::vector<std::uint8_t> coveragesOf(std::size_t rings) {
    std::vector<std::uint8_t> coverages(rings);
    for (std::size_t i = 0; i < rings; ++i) {
        const double t = static_cast<double>(i + 1) / static_cast<double>(rings);
        coverages[i] = static_cast<std::uint8_t>(std::lround(255 * t * t * (3 - 2 * t)));
    }
    return coverages;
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
    tintRings(level, layer, ringsOf(shape, intersection(clip, level.layout.bounds()), tint.softness), tint,
              spared);
}

void tintRings(Level& level, std::size_t layer, std::vector<Mask> rings, const Tint& tint,
               const Mask& spared) {
    const Layout& layout = level.layout;
    Layer& target = level.layers.at(layer);
    for (Mask& ring : spared.bounds().empty() ? std::span<Mask>() : rings) {
        ring = without(ring, spared);
    }
    const std::vector<std::uint8_t> coverages = coveragesOf(rings.size());
    const auto strength = static_cast<int>(std::lround(tint.opacity * 255));

    const auto paintChunk = [&](ChunkCoord at, const Paint* old) -> std::optional<PaintGrid::Ptr> {
        const Chunk* chunk = target.chunks.at(at);
        if (chunk == nullptr) {
            return std::nullopt;
        }
        const PixelRect square = layout.squareOf(at);
        std::shared_ptr<Paint> paint; // made at the first pixel that changes
        const auto tintPixel = [&](Pixel pixel, int coverage) {
            const Color before = old != nullptr ? old->at(pixel) : Color();
            if (const Color color = tinted(before, tint, strength, coverage); color != before) {
                if (!paint) {
                    paint = old != nullptr ? std::make_shared<Paint>(*old)
                                           : std::make_shared<Paint>(layout.chunkSize);
                }
                paint->at(pixel) = color;
            }
        };
        // Rows [begin, end) are in the first `index` rings. Those that are not in the next get the last one's
        // coverage.
        const auto tintRows = [&](const auto& self, int x, int begin, int end, std::size_t index) -> void {
            int row = begin;
            const auto tintUpTo = [&](int stop) {
                for (; index > 0 && row < stop; ++row) {
                    tintPixel({x - square.left, row - square.top}, coverages[index - 1]);
                }
            };
            if (index < rings.size() && x >= rings[index].bounds().left && x < rings[index].bounds().right) {
                rings[index].forEachSpan(x, begin, end, [&](int from, int to) {
                    tintUpTo(begin + from);
                    self(self, x, begin + from, begin + to, index + 1);
                    row = begin + to;
                });
            }
            tintUpTo(end);
        };
        const PixelRect touched = intersection(square, rings.front().bounds());
        for (int x = touched.left; x < touched.right; ++x) {
            for (const Range& range : chunk->column(x - square.left)) {
                tintRows(tintRows, x, square.top + range.begin, square.top + range.end, 0);
            }
        }
        if (!paint) {
            return std::nullopt;
        }
        return tint.mode != TintMode::Blend && paint->isBlank() ? nullptr : std::move(paint);
    };
    target.paint = target.paint.updated(layout.chunksTouching(rings.front().bounds()), paintChunk);
}

void paintPicture(Level& level, std::size_t layer, const Mask& mask, const Image& picture, Pixel corner) {
    const Layout& layout = level.layout;
    const auto paintChunk = [&](ChunkCoord at, const Paint* old) -> std::optional<PaintGrid::Ptr> {
        const PixelRect square = layout.squareOf(at);
        const PixelRect touched = intersection(square, mask.bounds());
        Paint paint = old != nullptr ? *old : Paint(layout.chunkSize);
        for (int x = touched.left; x < touched.right; ++x) {
            mask.forEachSpan(x, square.top, square.bottom, [&](int begin, int end) {
                for (Pixel local = {x - square.left, begin}; local.y < end; ++local.y) {
                    paint.at(local) = withAlpha(picture.at(local + square.origin() - corner), 255);
                }
            });
        }
        if (changedPixels(old, &paint).empty()) {
            return std::nullopt;
        }
        return std::make_shared<const Paint>(std::move(paint));
    };
    PaintGrid& paint = level.layers.at(layer).paint;
    paint = paint.updated(layout.chunksTouching(mask.bounds()), paintChunk);
}

Level withoutPaint(Level level) {
    for (Layer& layer : level.layers) {
        layer.paint = PaintGrid(level.layout.chunks());
    }
    return level;
}

} // namespace scarp
