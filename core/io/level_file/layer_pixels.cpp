#include "core/io/level_file/layer_pixels.h"

#include "core/base/tasks/parallel.h"
#include "core/io/image/image_file.h"
#include "core/io/image/png.h"
#include "core/io/json/json_fields.h"
#include "core/io/level_file/range_text.h"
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

/// A list of {"at": [x, y], key: format(at, value)}, without the values that come out as no text.
template <class T, class Format>
Json writeGrid(const SharedGrid<T>& grid, const char* key, Progress* progress, const Format& format) {
    std::vector<ChunkCoord> coords;
    grid.forEach([&](ChunkCoord at, const T&) { coords.push_back(at); });
    std::sort(coords.begin(), coords.end(),
              [](ChunkCoord a, ChunkCoord b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
    Json::Array lines(coords.size());
    parallelFor(
        coords.size(), 32,
        [&](std::size_t i) {
            if (std::string text = format(coords[i], *grid.at(coords[i])); !text.empty()) {
                lines[i] =
                    Json::Line{formatLine(Json::Object{{"at", toJson(coords[i])}, {key, std::move(text)}})};
            }
        },
        progress);
    std::erase_if(lines, [](const Json& line) { return line.isNull(); });
    return lines;
}

template <class T, class Parse>
SharedGrid<T> readGrid(const JsonReader& list, const char* key, const Layout& layout, Progress* progress,
                       const Parse& parse) {
    struct Entry {
        ChunkCoord at;
        const std::string* text;
        Result<typename SharedGrid<T>::Ptr> value;
    };
    const std::vector<JsonReader> readers = list.present() ? list.items() : std::vector<JsonReader>();
    std::vector<Entry> entries;
    for (const JsonReader& reader : readers) {
        const std::vector<JsonReader> at = reader["at"].tuple(2, "[column, row]");
        entries.push_back(
            {{at[0].integer(0, layout.chunks().right - 1), at[1].integer(0, layout.chunks().bottom - 1)},
             &reader[key].text(),
             {}});
    }
    parallelFor(
        entries.size(), 32, [&](std::size_t i) { entries[i].value = parse(entries[i].at, *entries[i].text); },
        progress);

    SharedGrid<T> grid(layout.chunks());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (!entries[i].value) {
            readers[i][key].refuse(entries[i].value.error().message);
            break;
        }
        if (grid.at(entries[i].at) != nullptr) {
            readers[i]["at"].refuse("this chunk is listed twice");
        }
        grid = grid.with(entries[i].at, *entries[i].value);
    }
    return grid;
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

Json writeChunks(const ChunkGrid& chunks) {
    return writeGrid(chunks, "ranges", nullptr,
                     [](ChunkCoord, const Chunk& chunk) { return formatRanges(chunk); });
}

ChunkGrid readChunks(const JsonReader& list, const Layout& layout, int materialCount) {
    return readGrid<Chunk>(list, "ranges", layout, nullptr, [&](ChunkCoord at, std::string_view text) {
        const PixelRect inLevel = intersection(layout.squareOf(at), layout.bounds());
        return parseRanges(text, layout.chunkSize, {inLevel.width(), inLevel.height()}, materialCount);
    });
}

void writePixels(const Level& level, const Layer& layer, Json::Object& object, Progress* progress) {
    if (layer.hasTiles()) {
        object.push_back({"tiles", writeTileRows(level, layer)});
    } else {
        object.push_back({"chunks", writeChunks(layer.chunks)});
    }
    object.push_back(
        {"paint", writeGrid(layer.paint, "png", progress, [&](ChunkCoord at, const Paint& paint) {
             const Chunk* chunk = layer.chunks.at(at);
             return chunk != nullptr ? formatPaint(paint, *chunk) : "";
         })});
}

void readPixels(const JsonReader& object, const Level& level, Layer& layer, Progress* progress) {
    const Layout& layout = level.layout;
    const JsonReader ground = object[layer.hasTiles() ? "tiles" : "chunks"];
    if (const JsonReader other = object[layer.hasTiles() ? "chunks" : "tiles"]; other.present()) {
        other.refuse(fmt::format("a layer of {} cannot have these", nameOf(layer.kind)));
    } else if (!ground.present()) {
        ground.refuse("missing; expected a list");
    }
    layer.chunks = layer.hasTiles() ? readTileList(ground, level, gridOf(level, layer))
                                    : readChunks(ground, layout, static_cast<int>(level.materials->size()));
    layer.paint =
        readGrid<Paint>(object["paint"], "png", layout, progress, [&](ChunkCoord, std::string_view text) {
            return parsePaint(text, layout.chunkSize);
        });
}

} // namespace scarp
