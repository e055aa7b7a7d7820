#include "core/formats/common/art_canvas.h"

#include "core/level/objects/object_shape.h"

#include <utility>

namespace scarp {
namespace {

/// Mixes the four nearest pixels, each by its alpha too, so that what is transparent lends no colour.
Color sample(const Image& image, PixelRect source, Point at) {
    const Pixel first = toPixel(at - Point{0.5, 0.5});
    const Point share = at - Point{0.5, 0.5} - toPoint(first);
    std::array<double, 4> sum = {};
    forEachIn(PixelRect{0, 0, 2, 2}, [&](Pixel step) {
        const Pixel pixel = source.origin() + first + step;
        const Color color = image.at({std::clamp(pixel.x, source.left, source.right - 1),
                                      std::clamp(pixel.y, source.top, source.bottom - 1)});
        const double weight =
            color.a * (step.x == 0 ? 1 - share.x : share.x) * (step.y == 0 ? 1 - share.y : share.y);
        sum = {sum[0] + weight * color.r, sum[1] + weight * color.g, sum[2] + weight * color.b,
               sum[3] + weight};
    });
    const auto byte = [](double value) { return static_cast<std::uint8_t>(std::lround(value)); };
    return sum[3] < 0.5
               ? Color()
               : Color{byte(sum[0] / sum[3]), byte(sum[1] / sum[3]), byte(sum[2] / sum[3]), byte(sum[3])};
}

bool isWhole(Point point) {
    return point == toPoint(toPixel(point));
}

} // namespace

Result<> ArtSheet::draw(const Decal& decal) {
    Placement placement = decal.placement;
    const Point size = toPoint({decal.source.width(), decal.source.height()});
    const Rectangle box = boxOf(Polygon{{placement.apply({}), placement.apply({size.x, 0}),
                                         placement.apply(size), placement.apply({0, size.y})}});
    const Point far = box.corner + box.size();
    if (decal.source.empty() || std::abs(cross(placement.across, placement.down)) < 1e-9) {
        return {};
    }
    if (far.x <= 0 || far.y <= 0 || box.corner.x >= layout_.width || box.corner.y >= layout_.height) {
        cut_ = true;
        return {};
    }
    cut_ = cut_ || box.corner.x < -0.5 || box.corner.y < -0.5 || far.x > layout_.width + 0.5 ||
           far.y > layout_.height + 0.5;
    if (placement.across == Point{1, 0} && placement.down == Point{0, 1}) {
        placement.origin = toPoint(toPixel(placement.origin + Point{0.5, 0.5}));
    }
    const bool exact = std::abs(cross(placement.across, placement.down)) == 1 &&
                       length(placement.across) == 1 && length(placement.down) == 1 &&
                       isWhole(placement.origin) && isWhole(placement.across);
    const auto inside = [&](Point at) {
        return toPixel(
            {std::clamp<double>(at.x, 0, layout_.width), std::clamp<double>(at.y, 0, layout_.height)});
    };
    const Pixel from = inside(box.corner);
    const Pixel to = inside(far + Point{1, 1});
    const PixelRect area = {from.x, from.y, to.x, to.y};
    const Color tint = withAlpha(decal.tint, static_cast<int>(std::lround(decal.tint.a * decal.opacity)));

    Result<> affordable =
        budget_.spend(static_cast<double>(area.area()) / 2); // so that drawing over and over ends too
    forEachIn(affordable ? layout_.chunksTouching(area) : ChunkRect(), [&](ChunkCoord at) {
        std::shared_ptr<Paint>& paint = paint_[at];
        const Pixel origin = layout_.originOf(at);
        forEachIn(affordable ? intersection(area, layout_.squareOf(at)) : PixelRect(), [&](Pixel pixel) {
            const Point own = placement.undo(toPoint(pixel) + Point{0.5, 0.5});
            if (own.x < 0 || own.y < 0 || own.x >= size.x || own.y >= size.y) {
                return;
            }
            const Color color = multiplied(exact ? decal.image->at(decal.source.origin() + toPixel(own))
                                                 : sample(*decal.image, decal.source, own),
                                           tint);
            if (color.a == 0) {
                return;
            }
            if (!paint) {
                paint = std::make_shared<Paint>(layout_.chunkSize);
                used_.push_back(at);
                affordable = budget_.spend(static_cast<double>(paint->bytes()));
            }
            Color& below = paint->at(pixel - origin);
            overlaps_ = overlaps_ || below.a > 0;
            below = over(color, below);
        });
    });
    return affordable;
}

void ArtSheet::moveInto(Layer& layer, MaterialId material) {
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
            builder.add(y, paint.at({x, y}).a > alpha ? y + 1 : y, material);
        }
        builder.endColumn();
    }
    return std::move(builder).finish();
}

} // namespace scarp
