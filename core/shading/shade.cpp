#include "core/shading/shade.h"

#include "core/level/definitions/sprite_art.h"
#include "core/shading/material_color.h"
#include "core/shading/tile_art.h"
#include "core/shading/trim.h"
#include "core/terrain/columns.h"

#include <map>

namespace scarp {
namespace {

/// Draws one layer over an image, a column at a time.
class LayerShader {
public:
    LayerShader(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels, Image& image)
        : layout_(level.layout), materials_(*level.materials), layer_(layer), step_(sampling.step),
          texels_(texels), image_(image) {}

    void shadeColumn(int u) {
        const int x = pixelOf(u, layout_.width);
        for (int v = texels_.top; v < texels_.bottom;) {
            const ChunkCoord at = layout_.chunkAt({x, pixelOf(v, layout_.height)});
            const PixelRect square = layout_.squareOf(at);
            const Paint* paint = layer_.paint.at(at);
            for (const Range& range : columnOf(layer_.chunks.at(at), x - square.left)) {
                const Material& material = materials_[range.material];
                const int end = firstTexelFrom(square.top + range.end);
                const int trimEnd =
                    material.trim > 0
                        ? trimEndOf(layer_.chunks, layout_, {x, square.top + range.begin}, material.trim)
                        : 0;
                const MaterialColumn colors(material, x, trimEnd);
                for (v = std::max(v, firstTexelFrom(square.top + range.begin)); v < end; ++v) {
                    const int y = pixelOf(v, layout_.height);
                    Color color = colors.at(y);
                    if (paint != nullptr) {
                        color = over(paint->at(Pixel{x, y} - square.origin()), color);
                    }
                    blend(color, image_.at(Pixel{u, v} - texels_.origin()));
                }
            }
            v = firstTexelFrom(square.bottom);
        }
    }

    /// `art` is of the image's size.
    void blendAll(const Image& art) {
        for (std::size_t i = 0; i < art.pixels.size(); ++i) {
            blend(art.pixels[i], image_.pixels[i]);
        }
    }

private:
    void blend(Color color, Color& texel) const {
        if (!plain_) {
            color = withAlpha(brightened(color, brightness_), (color.a * alpha_ + 127) / 255);
        }
        texel = over(color, texel);
    }

    /// A texel shows the middle one of its pixels, or the level's last where that is outside.
    [[nodiscard]] int pixelOf(int texel, int side) const {
        return std::min(texel * step_ + step_ / 2, side - 1);
    }

    [[nodiscard]] int firstTexelFrom(int row) const {
        return row >= layout_.height ? texels_.bottom
                                     : std::min((row - step_ / 2 + step_ - 1) / step_, texels_.bottom);
    }

    const Layout& layout_;
    const std::vector<Material>& materials_;
    const Layer& layer_;
    int step_;
    PixelRect texels_;
    Image& image_;
    int alpha_ = static_cast<int>(std::lround(layer_.opacity * 255));
    int brightness_ = static_cast<int>(std::lround(layer_.brightness * 128));
    bool plain_ = alpha_ == 255 && brightness_ == 128;
};

void shadeLayer(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels, Image& image) {
    LayerShader shader(level, layer, sampling, texels, image);
    if (layer.map) {
        shader.blendAll(shadeTileMap(level, layer, sampling, texels));
        return;
    }
    for (int u = texels.left; u < texels.right; ++u) {
        shader.shadeColumn(u);
    }
}

void drawSmallSprite(const Level& level, const Object& object, int step, Image& image) {
    const SpriteFrame frame = framesOf(level, *object.sprite).front();
    const SpritePlace place = placeOfSprite(object, frame.size());
    PixelRect area;
    for (const Point corner : place.corners()) {
        area = enclosing(area, rectOf(toPixel({std::clamp<double>(corner.x / step, 0, image.width),
                                               std::clamp<double>(corner.y / step, 0, image.height)})));
    }
    forEachIn(intersection(area, image.bounds()), [&](Pixel at) {
        const Color color = colorAt(frame, place, (toPoint(at) + Point{0.5, 0.5}) * step).value_or(Color());
        image.at(at) =
            over(withAlpha(color, static_cast<int>(color.a * object.sprite->opacity)), image.at(at));
    });
}

void drawSmallShape(const Object& object, int step, Image& image) {
    Polygon outline = {outlineOf(object.shape, object.angle)};
    for (Point& point : outline.points) {
        point = point / step;
    }
    const auto* parametric = std::get_if<ParametricShape>(&object.shape);
    const double hole = parametric != nullptr && parametric->form == ParametricShape::Form::Ring
                            ? parametric->inner / step
                            : 0;
    const Mask mask = without(rasterize(outline, image.bounds()),
                              rasterize(Circle{object.center() / step, hole}, image.bounds()));
    for (int x = mask.bounds().left; x < mask.bounds().right; ++x) {
        for (const Span span : mask.column(x)) {
            forEachIn(PixelRect{x, span.begin, x + 1, span.end},
                      [&](Pixel at) { image.at(at) = withAlpha(object.color, 255); });
        }
    }
}

} // namespace

Image shade(const Level& level, Sampling sampling, PixelRect texels) {
    Image image(texels.width(), texels.height());
    for (const Layer& layer : level.layers) {
        if (layer.visible) {
            shadeLayer(level, layer, sampling, texels, image);
        }
    }
    return image;
}

Image thumbnailOf(const Level& level, int side) {
    const Sampling sampling = {(std::max(level.layout.width, level.layout.height) + side - 1) / side};
    const PixelRect texels = sampling.texelsOver(level.layout.bounds());
    Image image(texels.width(), texels.height());
    const auto drawObjectsOn = [&](std::string_view layer) {
        constexpr std::size_t maxObjects = 200;
        for (std::size_t i = 0; i < std::min(level.objects.size(), maxObjects); ++i) {
            const Object& object = level.objects[i];
            if (object.layer != layer || !object.visible) {
                continue;
            }
            if (object.sprite) {
                drawSmallSprite(level, object, sampling.step, image);
            } else if (object.hasSurface() && object.combine != Combine::Subtract) {
                drawSmallShape(object, sampling.step, image);
            }
        }
    };
    for (const Layer& layer : level.layers) {
        if (layer.visible) {
            shadeLayer(level, layer, sampling, texels, image);
            drawObjectsOn(layer.id);
        }
    }
    drawObjectsOn("");
    return image;
}

std::optional<std::vector<PixelRect>> changedAreas(const Level& before, const Level& after) {
    const auto showAlike = [](const Layer& a, const Layer& b) {
        return a.visible == b.visible && a.opacity == b.opacity && a.brightness == b.brightness &&
               a.map.has_value() == b.map.has_value() &&
               (!a.map || (a.cell == b.cell && a.tint == b.tint && a.tileOrder == b.tileOrder));
    };
    if (before.layout != after.layout || before.materials != after.materials ||
        before.tilesets != after.tilesets ||
        !std::equal(before.layers.begin(), before.layers.end(), after.layers.begin(), after.layers.end(),
                    showAlike)) {
        return std::nullopt;
    }
    std::map<ChunkCoord, PixelRect> changed;
    const auto note = [&](ChunkCoord at, const auto* a, const auto* b) {
        changed[at] = enclosing(changed[at], changedPixels(a, b).moved(after.layout.originOf(at)));
    };
    for (std::size_t i = 0; i < after.layers.size(); ++i) {
        const Layer& was = before.layers[i];
        const Layer& now = after.layers[i];
        if (!now.visible) {
            continue;
        }
        now.chunks.forEachChangeSince(was.chunks, note);
        now.paint.forEachChangeSince(was.paint, note);
        if (now.map) {
            now.map->holes.forEachChangeSince(was.map->holes, note);
            for (const TileRect cells : changedCells(was.map->cells, now.map->cells)) {
                const PixelRect area = intersection(
                    gridOf(after, now).areaOf(cells).grown(std::max(was.map->overhang, now.map->overhang)),
                    after.layout.bounds());
                forEachIn(after.layout.chunksTouching(area), [&](ChunkCoord at) {
                    changed[at] = enclosing(changed[at], intersection(area, after.layout.squareOf(at)));
                });
            }
        }
    }
    int trim = 0; // which shows below a change
    for (const Material& material : *after.materials) {
        trim = std::max(trim, material.trim);
    }
    std::vector<PixelRect> rects;
    for (const auto& [at, rect] : changed) {
        if (!rect.empty()) {
            rects.push_back(
                {rect.left, rect.top, rect.right, std::min(rect.bottom + trim, after.layout.height)});
        }
    }
    return rects;
}

} // namespace scarp
