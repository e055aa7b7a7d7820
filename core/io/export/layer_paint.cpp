#include "core/io/export/layer_paint.h"

#include "core/base/tasks/parallel.h"
#include "core/io/image/image_file.h"
#include "core/io/image/png.h"
#include "core/io/json/json_fields.h"
#include "core/io/text/base64.h"
#include "core/level/edit/relayout.h"
#include "core/shading/shade.h"

namespace scarp {
namespace {

constexpr int paintSquareSide = 64;
static_assert(paintSquareSide == Layout().chunkSize, "a square is read as one chunk's paint");

/// The layer as its image shows it.
Level levelOfOnly(const Level& level, Layer layer) {
    layer.visible = true;
    layer.opacity = 1;
    layer.source = nullptr;
    Level alone;
    alone.layout = level.layout;
    alone.materials = level.materials;
    alone.tilesets = level.tilesets;
    alone.autoTiles = level.autoTiles;
    alone.layers = {std::move(layer)};
    return alone;
}

/// The paint that lies on ground; none if the layer's image will do for it.
std::optional<Image> paintToKeep(const Level& alone, ChunkCoord at) {
    const Layer& layer = alone.layers[0];
    const Paint& paint = *layer.paint.at(at);
    Image square(paintSquareSide, paintSquareSide);
    bool needed = false;
    for (int x = 0; x < paintSquareSide; ++x) {
        for (const Range range : columnOf(layer.chunks.at(at), x)) {
            const Material& material = (*alone.materials)[range.material];
            const bool imageWillDo =
                layer.brightness == 1 && !layer.map && material.trim == 0 && !material.hasEdges();
            for (int y = range.begin; y < range.end; ++y) {
                square.at({x, y}) = paint.at({x, y});
                needed = needed || (!imageWillDo && paint.at({x, y}).a > 0);
            }
        }
    }
    return needed ? std::optional(std::move(square)) : std::nullopt;
}

PaintGrid readPaintSquares(const JsonReader& squares, const Layout& layout) {
    PaintGrid grid(layout.chunks());
    for (const JsonReader& square : squares.itemsIfAny()) {
        const std::vector<JsonReader> place = square["at"].tuple(2, "[column, row]");
        const ChunkCoord at = {place[0].integer(0, layout.chunks().right - 1),
                               place[1].integer(0, layout.chunks().bottom - 1)};
        const JsonReader png = square["png"];
        Image image = png.accept(decodeImage(png.accept(decodeBase64(png.text())), paintSquareSide));
        if (image.width != paintSquareSide || image.height != paintSquareSide) {
            png.refuse(fmt::format("expected an image of {0}x{0}", paintSquareSide));
            break;
        }
        const auto paint = std::make_shared<Paint>(paintSquareSide);
        paint->pixels = std::move(image.pixels);
        grid = grid.with(at, paint);
    }
    return grid;
}

/// The layer's paint, with the image's colour wherever it would show another. The same grid if that is
/// nowhere.
PaintGrid paintedToMatch(const Level& alone, const Image& image) {
    const Layout& layout = alone.layout;
    const Layer& layer = alone.layers[0];
    std::vector<std::pair<ChunkCoord, std::shared_ptr<Paint>>> changes;
    layer.chunks.forEach([&](ChunkCoord at, const Chunk&) { changes.emplace_back(at, nullptr); });
    parallelFor(changes.size(), 32, [&](std::size_t i) {
        const ChunkCoord at = changes[i].first;
        std::shared_ptr<Paint>& paint = changes[i].second;
        const PixelRect area = intersection(layout.squareOf(at), layout.bounds());
        const Image shown = shade(alone, {}, area);
        for (int x = 0; x < area.width(); ++x) {
            for (const Range range : layer.chunks.at(at)->column(x)) {
                for (int y = range.begin; y < range.end; ++y) {
                    const Color wanted = image.at(area.origin() + Pixel{x, y});
                    if (wanted == shown.at({x, y})) {
                        continue;
                    }
                    if (!paint) {
                        const Paint* old = layer.paint.at(at);
                        paint = std::make_shared<Paint>(old != nullptr ? *old : Paint(layout.chunkSize));
                    }
                    paint->at({x, y}) = wanted;
                }
            }
        }
    });
    PaintGrid grid = layer.paint;
    for (const auto& [at, paint] : changes) {
        if (paint) {
            grid = grid.with(at, paint);
        }
    }
    return grid;
}

} // namespace

Json::Array writePaintSquares(const Level& level, const Layer& layer) {
    Level alone = levelOfOnly(level, layer);
    if (alone.layout.chunkSize != paintSquareSide) {
        alone = withChunkSize(alone, paintSquareSide).value();
    }
    Json::Array lines;
    forEachIn(alone.layout.chunks(), [&](ChunkCoord at) {
        const std::optional<Image> square =
            alone.layers[0].paint.at(at) != nullptr ? paintToKeep(alone, at) : std::nullopt;
        if (square) {
            const Json fields = Json::Object{{"at", toJson(at)}, {"png", encodeBase64(encodePng(*square))}};
            lines.emplace_back(Json::Line{formatLine(fields)});
        }
    });
    return lines;
}

void restorePaint(const JsonReader& squares, const Image& image, const Level& level, Layer& layer) {
    layer.paint = readPaintSquares(squares, level.layout);
    PaintGrid matched = paintedToMatch(levelOfOnly(level, layer), image);
    if (matched != layer.paint && layer.brightness != 1) {
        layer.brightness = 1; // the image's colours have it already
        matched = paintedToMatch(levelOfOnly(level, layer), image);
    }
    layer.paint = std::move(matched);
}

} // namespace scarp
