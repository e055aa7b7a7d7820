#include "core/formats/common/draft/art_canvas.h"

#include "core/level/objects/object_shape.h"

#include <utility>

namespace scarp {
namespace {

/// Mixes the four nearest pixels, each by its alpha too, so that what is transparent lends no colour.
Color sampleBilinear(const Image& image, PixelRect source, Point at) {
    const Pixel first = toPixel(at - Point{0.5, 0.5});
    const Point fraction = at - Point{0.5, 0.5} - toPoint(first);
    std::array<double, 4> sum = {};
    forEachIn(PixelRect{0, 0, 2, 2}, [&](Pixel step) {
        const Pixel pixel = source.origin() + first + step;
        const Color color = image.at({std::clamp(pixel.x, source.left, source.right - 1),
                                      std::clamp(pixel.y, source.top, source.bottom - 1)});
        const double weight = color.a * (step.x == 0 ? 1 - fraction.x : fraction.x) *
                              (step.y == 0 ? 1 - fraction.y : fraction.y);
        sum = {sum[0] + weight * color.r, sum[1] + weight * color.g, sum[2] + weight * color.b,
               sum[3] + weight};
    });
    const auto byte = [](double value) { return static_cast<std::uint8_t>(std::lround(value)); };
    if (sum[3] < 0.5) {
        return {};
    }
    return {byte(sum[0] / sum[3]), byte(sum[1] / sum[3]), byte(sum[2] / sum[3]), byte(sum[3])};
}

bool isWhole(Point point) {
    return point == toPoint(toPixel(point));
}

} // namespace

Result<> ArtCanvas::draw(const PlacedArt& sprite) {
    Placement placement = sprite.placement;
    const Point size = toPoint({sprite.source.width(), sprite.source.height()});
    const Rectangle box = boxOf(Polygon{{placement.apply({}), placement.apply({size.x, 0}),
                                         placement.apply(size), placement.apply({0, size.y})}});
    const Point boxEnd = box.corner + box.size();
    if (sprite.source.empty() || std::abs(cross(placement.xAxis, placement.yAxis)) < 1e-9) {
        return {};
    }
    if (boxEnd.x <= 0 || boxEnd.y <= 0 || box.corner.x >= layout_.width || box.corner.y >= layout_.height) {
        clipped_ = true;
        return {};
    }
    if (box.corner.x < -0.5 || box.corner.y < -0.5 || boxEnd.x > layout_.width + 0.5 ||
        boxEnd.y > layout_.height + 0.5) {
        clipped_ = true;
    }
    if (placement.xAxis == Point{1, 0} && placement.yAxis == Point{0, 1}) {
        placement.origin = toPoint(toPixel(placement.origin + Point{0.5, 0.5}));
    } else if (placement.xAxis.x != 0 && placement.xAxis.y != 0) {
        placement.origin.x -= 1e-7; // a slanting left edge through a pixel's middle covers it, as in Tiled
    }
    const bool exact = std::abs(cross(placement.xAxis, placement.yAxis)) == 1 &&
                       length(placement.xAxis) == 1 && length(placement.yAxis) == 1 &&
                       isWhole(placement.origin) && isWhole(placement.xAxis);
    const auto clampToLevel = [&](Point at) {
        return toPixel(
            {std::clamp<double>(at.x, 0, layout_.width), std::clamp<double>(at.y, 0, layout_.height)});
    };
    const Pixel from = clampToLevel(box.corner);
    const Pixel to = clampToLevel(boxEnd + Point{1, 1});
    const PixelRect area = {from.x, from.y, to.x, to.y};
    const Color tint = withAlpha(sprite.tint, static_cast<int>(std::lround(sprite.tint.a * sprite.opacity)));

    // Drawing costs too, or a small file could ask for hours of it.
    SCARP_TRY(budget_.spend(static_cast<double>(area.area()) / 2));
    Result<> withinBudget;
    forEachIn(layout_.chunksTouching(area), [&](ChunkCoord at) {
        if (!withinBudget) {
            return;
        }
        std::shared_ptr<Paint>& paint = paint_[at];
        const Pixel origin = layout_.originOf(at);
        forEachIn(intersection(area, layout_.squareOf(at)), [&](Pixel pixel) {
            const Point local = placement.applyInverse(toPoint(pixel) + Point{0.5, 0.5});
            if (local.x < 0 || local.y < 0 || local.x >= size.x || local.y >= size.y) {
                return;
            }
            const Color color = multiplied(exact ? sprite.image->at(sprite.source.origin() + toPixel(local))
                                                 : sampleBilinear(*sprite.image, sprite.source, local),
                                           tint);
            if (color.a == 0) {
                return;
            }
            if (!paint) {
                paint = std::make_shared<Paint>(layout_.chunkSize);
                used_.push_back(at);
                withinBudget = budget_.spend(static_cast<double>(paint->bytes()));
            }
            Color& below = paint->at(pixel - origin);
            if (below.a > 0) {
                overlaps_ = true;
            }
            below = over(color, below);
        });
    });
    return withinBudget;
}

void ArtCanvas::moveInto(Layer& layer, MaterialId material) {
    for (const ChunkCoord at : std::exchange(used_, {})) {
        const std::shared_ptr<Paint> paint = std::move(paint_[at]);
        layer.chunks = layer.chunks.with(at, groundUnder(*paint, 0, material));
        layer.paint = layer.paint.with(at, paint);
    }
}

ChunkPtr groundUnder(const Paint& paint, int alpha, MaterialId material) {
    ChunkBuilder builder(paint.size);
    for (int x = 0; x < paint.size; ++x) {
        for (int y = 0; y < paint.size; ++y) {
            const int begin = y;
            while (y < paint.size && paint.at({x, y}).a > alpha) {
                ++y;
            }
            builder.add(begin, y, material);
        }
        builder.endColumn();
    }
    return std::move(builder).finish();
}

} // namespace scarp
