#include "core/shading/shade.h"

#include "core/level/definitions/sprite_art.h"
#include "core/shading/edges.h"
#include "core/shading/material_color.h"
#include "core/shading/tile_art.h"
#include "core/shading/trim.h"
#include "core/terrain/columns.h"

#include <map>

namespace scarp {
namespace {

/// How a layer's colours go over those behind it.
struct LayerBlend {
    int alpha;
    int brightness;
    bool isPlain = alpha == 255 && brightness == 128;

    void draw(Color color, Color& texel) const {
        if (!isPlain) {
            color = withAlpha(brightened(color, brightness), (color.a * alpha + 127) / 255);
        }
        texel = color.a == 255 ? color : over(color, texel);
    }
};

/// Draws a layer of pixels over an image, a chunk at a time.
class LayerShader {
public:
    LayerShader(const Level& level, const Layer& layer, LayerBlend blend, int step, PixelRect texels,
                Image& image)
        : layout_(level.layout), materials_(*level.materials), layer_(layer), blend_(blend), step_(step),
          texels_(texels), image_(image) {}

    void shade() {
        for (PixelRect part = texels_; part.top < texels_.bottom; part.top = part.bottom) {
            for (part.left = texels_.left; part.left < texels_.right; part.left = part.right) {
                const ChunkCoord at =
                    layout_.chunkAt({pixelOf(part.left, layout_.width), pixelOf(part.top, layout_.height)});
                const PixelRect square = layout_.squareOf(at);
                part.right = std::min(firstTexelFrom(square.right, layout_.width), texels_.right);
                part.bottom = std::min(firstTexelFrom(square.bottom, layout_.height), texels_.bottom);
                if (const Chunk* chunk = layer_.chunks.at(at)) {
                    shadeChunk(*chunk, layer_.paint.at(at), square.origin(), part);
                }
            }
        }
    }

private:
    using Shades = std::array<Color, 256>; ///< of a colour, by brightness

    void shadeChunk(const Chunk& chunk, const Paint* paint, Pixel origin, PixelRect texels) {
        for (int u = texels.left; u < texels.right; ++u) {
            const int x = pixelOf(u, layout_.width);
            for (const Range& range : chunk.column(x - origin.x)) {
                const int top = origin.y + range.begin;
                const Span rows = {
                    std::max(firstTexelFrom(top, layout_.height), texels.top),
                    std::min(firstTexelFrom(origin.y + range.end, layout_.height), texels.bottom)};
                if (rows.begin >= rows.end) {
                    continue;
                }
                const Material& material = materials_[range.material];
                const int trimEnd =
                    material.trim > 0 ? trimEndOf(layer_.chunks, layout_, {x, top}, material.trim) : 0;
                const Color* painted = paint != nullptr ? &paint->pixels[x - origin.x] : nullptr;
                const MaterialColumn colors(material, x, trimEnd);
                const int copied = step_ == 1 && blend_.isPlain
                                       ? copyOpaque(material, colors, painted, origin.y, u, rows)
                                       : 0;
                if (rows.begin + copied < rows.end) {
                    shadeRun(colors, painted, origin.y, u, {rows.begin + copied, rows.end});
                }
            }
        }
    }

    // `painted` is the top of the chunk's column of paint, at row `paintTop`. The loops use only locals,
    // since the compiler has to assume that writing a colour changes everything else.

    /// A run often begins with opaque paint, or is nothing but a pattern. Returns how many rows that was.
    int copyOpaque(const Material& material, const MaterialColumn colors, const Color* painted, int paintTop,
                   int u, Span rows) {
        constexpr int worthATable = 8;
        const std::ptrdiff_t paintWidth = layout_.chunkSize;
        const std::ptrdiff_t imageWidth = image_.width;
        Color* const first = &image_.at(Pixel{u, rows.begin} - texels_.origin());
        const int count = rows.end - rows.begin;
        int i = 0;
        if (painted != nullptr) {
            const Color* from = painted + (rows.begin - paintTop) * paintWidth;
            for (; i < count && from[i * paintWidth].a == 255; ++i) {
                first[i * imageWidth] = from[i * paintWidth];
            }
        } else if (count >= worthATable && material.color.a == 255 && colors.isPatternFrom(rows.begin)) {
            for (const Shades& shades = shadesOf(material); i < count; ++i) {
                first[i * imageWidth] = shades[colors.brightnessAt(rows.begin + i)];
            }
        }
        return i;
    }

    void shadeRun(const MaterialColumn colors, const Color* painted, int paintTop, int u, Span rows) {
        const LayerBlend blend = blend_;
        const int step = step_;
        const int lastRow = layout_.height - 1;
        const std::ptrdiff_t paintWidth = layout_.chunkSize;
        const std::ptrdiff_t imageWidth = image_.width;
        Color* const first = &image_.at(Pixel{u, rows.begin} - texels_.origin());
        for (int v = rows.begin; v < rows.end; ++v) {
            const int y = std::min(v * step + step / 2, lastRow);
            const Color above = painted != nullptr ? painted[(y - paintTop) * paintWidth] : Color();
            blend.draw(above.a == 255 ? above : over(above, colors.at(y)),
                       first[(v - rows.begin) * imageWidth]);
        }
    }

    [[nodiscard]] const Shades& shadesOf(const Material& material) {
        const auto [found, isNew] = shades_.try_emplace(&material);
        for (int brightness = 0; isNew && brightness < 256; ++brightness) {
            found->second[brightness] = brightened(material.color, brightness);
        }
        return found->second;
    }

    /// A texel shows the middle one of its pixels, or the level's last where that is outside.
    [[nodiscard]] int pixelOf(int texel, int side) const {
        return std::min(texel * step_ + step_ / 2, side - 1);
    }

    [[nodiscard]] int firstTexelFrom(int pixel, int side) const {
        if (pixel >= side) {
            return INT32_MAX;
        }
        return step_ == 1 ? pixel : (pixel - step_ / 2 + step_ - 1) / step_;
    }

    const Layout& layout_;
    const std::vector<Material>& materials_;
    const Layer& layer_;
    LayerBlend blend_;
    int step_;
    PixelRect texels_;
    Image& image_;
    std::map<const Material*, Shades> shades_;
};

void shadeLayer(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels, Image& image) {
    const LayerBlend blend = {static_cast<int>(std::lround(layer.opacity * 255)),
                              static_cast<int>(std::lround(layer.brightness * 128))};
    const bool hasEdges = mayShowEdges(level, layer, sampling, texels);
    if (!layer.map && !hasEdges) {
        LayerShader(level, layer, blend, sampling.step, texels, image).shade();
        return;
    }
    Image art = layer.map ? shadeTileMap(level, layer, sampling, texels) : Image(image.width, image.height);
    if (!layer.map) {
        LayerShader(level, layer, {255, 128}, sampling.step, texels, art).shade();
    }
    if (hasEdges) {
        drawEdges(level, layer, sampling, texels, art);
    }
    for (std::size_t i = 0; i < art.pixels.size(); ++i) {
        blend.draw(art.pixels[i], image.pixels[i]);
    }
}

/// `image` holds `texels`.
void drawSmallSprite(const Level& level, const Object& object, int step, PixelRect texels, Image& image) {
    const SpriteFrame frame = framesOf(level, *object.sprite).front();
    const SpritePlace place = placeOfSprite(object, frame.size());
    PixelRect area;
    for (const Point corner : place.corners()) {
        area = enclosing(area, rectOf(toPixel({std::clamp<double>(corner.x / step, 0, texels.right),
                                               std::clamp<double>(corner.y / step, 0, texels.bottom)})));
    }
    forEachIn(intersection(area, texels), [&](Pixel at) {
        const Color color = colorAt(frame, place, (toPoint(at) + Point{0.5, 0.5}) * step).value_or(Color());
        Color& shown = image.at(at - texels.origin());
        shown = over(withAlpha(color, static_cast<int>(color.a * object.sprite->opacity)), shown);
    });
}

void drawSmallShape(const Object& object, int step, PixelRect texels, Image& image) {
    Polygon outline = {outlineOf(object.shape, object.angle)};
    for (Point& point : outline.points) {
        point = point / step;
    }
    const auto* parametric = std::get_if<ParametricShape>(&object.shape);
    const double hole = parametric != nullptr && parametric->form == ParametricShape::Form::Ring
                            ? parametric->inner / step
                            : 0;
    const Mask mask =
        without(rasterize(outline, texels), rasterize(Circle{object.center() / step, hole}, texels));
    for (int x = mask.bounds().left; x < mask.bounds().right; ++x) {
        for (const Span span : mask.column(x)) {
            forEachIn(PixelRect{x, span.begin, x + 1, span.end},
                      [&](Pixel at) { image.at(at - texels.origin()) = withAlpha(object.color, 255); });
        }
    }
}

/// Joins each to the last few before it, where one round both is no larger than the two.
std::vector<PixelRect> withOverlapsJoined(const std::vector<PixelRect>& rects) {
    constexpr std::size_t lookBack = 8;
    std::vector<PixelRect> joined;
    for (PixelRect rect : rects) {
        const std::size_t first = joined.size() - std::min(joined.size(), lookBack);
        for (std::size_t i = joined.size(); i-- > first;) {
            if (const PixelRect both = enclosing(joined[i], rect);
                both.area() <= joined[i].area() + rect.area()) {
                rect = both;
                joined.erase(joined.begin() + static_cast<std::ptrdiff_t>(i));
            }
        }
        joined.push_back(rect);
    }
    return joined;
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

Image shade(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels) {
    Image image(texels.width(), texels.height());
    shadeLayer(level, layer, sampling, texels, image);
    return image;
}

Image shadeWithObjects(const Level& level, std::span<const Object> objects, Sampling sampling,
                       PixelRect texels) {
    Image image(texels.width(), texels.height());
    const auto drawObjectsOn = [&](std::string_view layer) {
        for (const Object& object : objects) {
            if (object.layer != layer || !object.visible) {
                continue;
            }
            if (object.sprite) {
                drawSmallSprite(level, object, sampling.step, texels, image);
            } else if (object.hasSurface() && object.combine != Combine::Subtract) {
                drawSmallShape(object, sampling.step, texels, image);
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

Image thumbnailOf(const Level& level, int side) {
    constexpr std::size_t maxObjects = 200;
    std::vector<Object> objects;
    std::copy_n(level.objects.begin(), std::min(level.objects.size(), maxObjects),
                std::back_inserter(objects));
    const Sampling sampling = Sampling::toFit(level.layout, side);
    return shadeWithObjects(level, objects, sampling, sampling.texelsOver(level.layout.bounds()));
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
        now.craters.forEachChangeSince(was.craters, note);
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
    const int reach = edgeReachOf(*after.materials);
    std::vector<PixelRect> rects;
    for (const auto& [at, rect] : changed) {
        if (!rect.empty()) {
            const PixelRect below = {rect.left, rect.top, rect.right, rect.bottom + trim};
            rects.push_back(intersection(enclosing(below, rect.grown(reach)), after.layout.bounds()));
        }
    }
    return reach > 0 ? withOverlapsJoined(rects) : rects;
}

} // namespace scarp
