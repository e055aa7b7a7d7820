#include "core/io/level_file/layer_pixels.h"

#include "core/io/image/image_file.h"
#include "core/io/image/png.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/grid_lines.h"
#include "core/io/level_file/range_text.h"
#include "core/io/level_file/tile_map_json.h"
#include "core/io/level_file/tile_rows.h"
#include "core/io/text/base64.h"

namespace scarp {
namespace {

/// Only the paint that lies on ground. The rest can never show again, since new ground clears it.
std::string formatPaint(const Paint& paint, const Chunk& chunk) {
    const int size = paint.size;
    Image image(size, size);
    const Color* from = paint.pixels.data();
    Color* to = image.pixels.data();
    bool visible = false;
    for (int x = 0; x < size; ++x) {
        for (const Range range : chunk.column(x)) {
            for (int y = range.begin; y < range.end; ++y) {
                const Color color = from[y * size + x];
                to[y * size + x] = color;
                if (color.a > 0) {
                    visible = true;
                }
            }
        }
    }
    return visible ? encodeBase64(encodePng(image)) : "";
}

Result<PaintGrid::Ptr> parsePaint(std::string_view text, int size) {
    const Result<std::string> bytes = decodeBase64(text);
    SCARP_TRY(bytes);
    Result<Image> image = decodeImage(*bytes, size);
    SCARP_TRY(image);
    if (image->width != size || image->height != size) {
        return fail("the image is {}x{}, but a chunk is {}x{}", image->width, image->height, size, size);
    }
    const auto paint = std::make_shared<Paint>(size);
    paint->pixels = std::move(image->pixels);
    return paint;
}

Result<ChunkPtr> parseChunk(std::string_view text, const Layout& layout, ChunkCoord at,
                            const Palette& palette) {
    const PixelRect inLevel = intersection(layout.squareOf(at), layout.bounds());
    return parseRanges(text, layout.chunkSize, {inLevel.width(), inLevel.height()}, palette);
}

/// Each line names its own materials, so that it means the same whatever becomes of the level's list.
Json writeChunks(const Level& level, const ChunkGrid& chunks) {
    return writeGrid(chunks, nullptr, [&](ChunkCoord, const Chunk& chunk) {
        const Palette palette = paletteOf(chunk);
        Json::Array ids;
        for (const MaterialId material : palette) {
            ids.emplace_back((*level.materials)[material].id);
        }
        return Json::Object{{"materials", std::move(ids)}, {"ranges", formatRanges(chunk, palette)}};
    });
}

ChunkGrid readChunks(const JsonReader& list, const Level& level) {
    std::vector<Palette> palettes(list.size());
    for (std::size_t i = 0; i < palettes.size() && list.status(); ++i) {
        for (const JsonReader& id : list.item(i)["materials"].items()) {
            palettes[i].push_back(readMaterialId(id, level));
        }
    }
    return readGrid<Chunk>(list, "ranges", level.layout.chunks(), nullptr,
                           [&](std::size_t i, ChunkCoord at, std::string_view text) {
                               return parseChunk(text, level.layout, at, palettes[i]);
                           });
}

ChunkGrid readTileList(const JsonReader& list, const Level& level, const TileGrid& grid) {
    ChunkGrid chunks(level.layout.chunks());
    for (const JsonReader& item : list.items()) {
        const std::vector<TileRun> runs = readTileRows(item, level).laid;
        for (const auto& [at, count, tile] : runs) {
            if (!grid.bounds().contains(at) || at.x + count > grid.bounds().right) {
                item.refuse("these tiles reach outside the level");
            }
        }
        chunks = withTiles(chunks, grid, runs);
    }
    return chunks;
}

} // namespace

Json writeNumberedChunks(const ChunkGrid& chunks, std::size_t count) {
    const Palette numbers = countingPalette(count);
    return writeGrid(chunks, nullptr, [&](ChunkCoord, const Chunk& chunk) {
        return Json::Object{{"ranges", formatRanges(chunk, numbers)}};
    });
}

ChunkGrid readNumberedChunks(const JsonReader& list, const Layout& layout, std::size_t count) {
    const Palette numbers = countingPalette(count);
    return readGrid<Chunk>(list, "ranges", layout.chunks(), nullptr,
                           [&](std::size_t, ChunkCoord at, std::string_view text) {
                               return parseChunk(text, layout, at, numbers);
                           });
}

void writePixels(const Level& level, const Layer& layer, Json::Object& object, Progress* progress) {
    if (layer.map) {
        writeTileMap(level, layer, object);
        object.push_back({"holes", writeNumberedChunks(layer.map->holes, 1)});
    } else if (layer.hasTiles()) {
        object.push_back({"tiles", writeTileRows(level, layer)});
    } else {
        object.push_back({"chunks", writeChunks(level, layer.chunks)});
    }
    if (layer.craters != ChunkGrid()) {
        object.push_back({"craters", writeNumberedChunks(layer.craters, 1)});
    }
    object.push_back({"paint", writeGrid(layer.paint, progress, [&](ChunkCoord at, const Paint& paint) {
                          const Chunk* chunk = layer.chunks.at(at);
                          std::string png = chunk != nullptr ? formatPaint(paint, *chunk) : "";
                          return png.empty() ? Json::Object() : Json::Object{{"png", std::move(png)}};
                      })});
}

void readPixels(const JsonReader& object, int version, const Level& level, Layer& layer, Progress* progress) {
    const Layout& layout = level.layout;
    const std::string_view tileKey = object["blocks"].present() ? "blocks" : "tiles";
    const std::string_view key = layer.hasTiles() ? tileKey : "chunks";
    const JsonReader ground = object[key];
    for (const std::string_view other : {"chunks", "tiles", "blocks"}) {
        if (other != key && object[other].present()) {
            object[other].refuse(fmt::format("a layer of {} cannot have these",
                                             key == "blocks" ? "tiles with \"blocks\"" : nameOf(layer.kind)));
        }
    }
    if (!ground.present()) {
        ground.refuse("missing; expected a list");
    }
    if (layer.hasTiles() && readTileMap(object, level, layer)) {
        layer.map->holes = readNumberedChunks(object["holes"], layout, 1);
    } else if (layer.hasTiles()) {
        layer.chunks = readTileList(ground, level, gridOf(level, layer));
    } else if (version == 1) { // its ranges hold places in the level's list of materials
        layer.chunks = readNumberedChunks(ground, layout, level.materials->size());
    } else {
        layer.chunks = readChunks(ground, level);
    }
    if (object["craters"].present()) {
        layer.craters = readNumberedChunks(object["craters"], layout, 1);
    }
    layer.paint = readGrid<Paint>(
        object["paint"], "png", layout.chunks(), progress,
        [&](std::size_t, ChunkCoord, std::string_view text) { return parsePaint(text, layout.chunkSize); });
}

} // namespace scarp
