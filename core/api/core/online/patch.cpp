#include "core/api/core/online/patch.h"
#include "core/base/sort_unique.h"
#include "core/io/level_file/cell_text.h"
#include "core/level/edit/craters.h"
#include "core/level/tile_map/map_definitions.h"
#include "core/level/tile_map/map_edit.h"
#include "core/terrain/ink.h"

#include <bitset>
#include <cstring>

namespace scarp {

namespace {

// Each part of a patch is a list of places with what is new there. A 1 comes before each, and a 0 after the
// last.

void writePlace(Pixel place, ByteWriter& out) {
    out.count(1);
    out.count(place.x);
    out.count(place.y);
}

/// Calls `read(place)` for each. None may come twice, so a few bytes cannot ask for endless work.
template <class Unit>
void readPlaces(ByteReader& in, Rect<Unit> bounds, const auto& read) {
    for (std::optional<Coord<Unit>> last; in.count(1) == 1;) {
        const int x = in.count(bounds.right - 1);
        const Coord<Unit> place = {x, in.count(bounds.bottom - 1)};
        in.require(!last || *last < place);
        if (in.isSound()) {
            read(*(last = place));
        }
    }
}

template <class T>
void addChanges(const SharedGrid<T>& before, const SharedGrid<T>& after, std::vector<ChunkCoord>& places) {
    after.forEachChangeSince(before, [&](ChunkCoord at, const T*, const T*) { places.push_back(at); });
    sortUnique(places);
}

/// Of a tile layer with no map, whose pixels must stay whole tiles.
void writeTiles(const ChunkGrid& before, const ChunkGrid& after, const TileGrid& grid, ByteWriter& out) {
    std::vector<TileCoord> cells;
    after.forEachChangeSince(before, [&](ChunkCoord at, const Chunk* was, const Chunk* now) {
        forEachIn(grid.touching(changedPixels(was, now).moved(grid.layout.originOf(at))),
                  [&](TileCoord cell) { cells.push_back(cell); });
    });
    sortUnique(cells);
    for (const TileCoord at : cells) {
        if (const std::optional<Tile> tile = tileAt(after, grid, at); tile != tileAt(before, grid, at)) {
            writePlace({at.x, at.y}, out);
            out.count(tile ? 1 + static_cast<int>(tile->form) : 0);
            out.count(tile ? tile->material : 0);
        }
    }
    out.count(0);
}

void readTiles(ByteReader& in, const TileGrid& grid, std::size_t materials, ChunkGrid& chunks) {
    readPlaces(in, grid.bounds(), [&](TileCoord at) {
        const int form = in.count(std::ssize(tileSymbols));
        const auto material = static_cast<MaterialId>(in.count(static_cast<int>(materials) - 1));
        const Mask cell = cellsIn(rectOf(at));
        chunks = form == 0 ? applyInk(chunks, grid.layout, grid.pixelsOf(cell), Ink::erase())
                           : withTiles(chunks, grid, cell, {static_cast<TileForm>(form - 1), material});
    });
}

void writeTexts(const std::vector<std::string>& texts, ByteWriter& out) {
    out.count(texts.size());
    for (const std::string& text : texts) {
        out.text(text);
    }
}

std::vector<std::string> readTexts(ByteReader& in, int most) {
    std::vector<std::string> texts(in.count(most));
    for (std::string& text : texts) {
        text = in.text();
    }
    return texts;
}

void writeBlocks(const CellGrid& before, const CellGrid& after, ByteWriter& out) {
    std::vector<ChunkCoord> places;
    addChanges(before, after, places);
    for (const ChunkCoord at : places) {
        const CellBlock* was = before.at(at);
        const CellBlock* now = after.at(at);
        if (was != nullptr && now != nullptr && *was == *now) {
            continue;
        }
        writePlace({at.x, at.y}, out);
        BlockNames names;
        out.text(now != nullptr ? formatCellPalette(*now, names) : "");
        out.text(now != nullptr ? formatCellPlaces(*now) : "");
        out.count(names.materials.size());
        for (const MaterialId material : names.materials) {
            out.count(material);
        }
        writeTexts(names.terrains, out);
        writeTexts(names.tilesets, out);
    }
    out.count(0);
}

void readBlocks(ByteReader& in, const TileGrid& grid, std::size_t materials, CellGrid& cells) {
    readPlaces(in, blocksOf(grid.bounds()), [&](ChunkCoord at) {
        const std::string_view palette = in.text();
        const std::string_view places = in.text();
        BlockNames names = {std::vector<MaterialId>(in.count(limits::materials)), {}, {}};
        for (MaterialId& material : names.materials) {
            material = static_cast<MaterialId>(in.count(static_cast<int>(materials) - 1));
        }
        names.terrains = readTexts(in, limits::autoTiles);
        names.tilesets = readTexts(in, limits::tilesets);
        const Result<CellGrid::Ptr> block =
            parseBlock(palette, places, names, intersection(cellsOfBlock(at), grid.bounds()));
        in.require(block.has_value());
        cells = cells.with(at, block.value_or(nullptr));
    });
}

/// Paint under air is in no file, so two equal terrains may differ in it. What has come to lie on ground is
/// therefore sent even if it is as it was. Pixels count down each column.
std::vector<Span> pixelsToSend(const Layer& before, const Layer& after, ChunkCoord at, int size) {
    const Paint* was = before.paint.at(at);
    const Paint* now = after.paint.at(at);
    std::vector<Span> runs;
    for (int x = 0; x < size; ++x) {
        std::bitset<limits::maxChunk> wasGround;
        for (const Range& range : columnOf(before.chunks.at(at), x)) {
            wasGround |= ~std::bitset<limits::maxChunk>() >> (limits::maxChunk - (range.end - range.begin))
                                                                 << range.begin;
        }
        for (const Range& range : columnOf(after.chunks.at(at), x)) {
            for (Pixel pixel = {x, range.begin}; pixel.y < range.end; ++pixel.y) {
                if (wasGround[pixel.y] && (was != nullptr ? was->at(pixel) : Color()) ==
                                              (now != nullptr ? now->at(pixel) : Color())) {
                    continue;
                }
                const int place = x * size + pixel.y;
                if (runs.empty() || runs.back().end != place) {
                    runs.push_back({place, place});
                }
                ++runs.back().end;
            }
        }
    }
    return runs;
}

void writePaint(const Layer& before, const Layer& after, int size, ByteWriter& out) {
    std::vector<ChunkCoord> places;
    addChanges(before.chunks, after.chunks, places);
    addChanges(before.paint, after.paint, places);
    for (const ChunkCoord at : places) {
        const std::vector<Span> runs = pixelsToSend(before, after, at, size);
        if (runs.empty()) {
            continue;
        }
        writePlace({at.x, at.y}, out);
        out.count(runs.size());
        const Paint* paint = after.paint.at(at);
        int next = 0;
        for (const Span run : runs) {
            std::string colors;
            for (int place = run.begin; place < run.end && paint != nullptr; ++place) {
                const Color color = paint->at({place / size, place % size});
                colors.append(reinterpret_cast<const char*>(&color), sizeof(color));
            }
            const bool isBlank = colors.find_first_not_of('\0') == std::string::npos;
            out.count(run.begin - std::exchange(next, run.end));
            out.count(run.end - run.begin);
            out.count(isBlank ? 0 : 1);
            out.bytes += isBlank ? "" : colors;
        }
    }
    out.count(0);
}

void readPaint(ByteReader& in, const Layout& layout, PaintGrid& grid) {
    const int size = layout.chunkSize;
    readPlaces(in, layout.chunks(), [&](ChunkCoord at) {
        Paint paint = grid.at(at) != nullptr ? *grid.at(at) : Paint(size);
        int place = 0;
        for (int runs = in.length(); runs > 0; --runs) {
            place += in.count(size * size - place);
            const int count = in.count(size * size - place);
            const std::string_view colors = in.take(in.count(1) * sizeof(Color) * count);
            for (int i = 0; i < count; ++i, ++place) {
                Color& color = paint.at({place / size, place % size}) = {};
                if (!colors.empty()) {
                    std::memcpy(&color.r, &colors[sizeof(Color) * i], sizeof(Color));
                }
            }
        }
        grid = grid.with(at, paint.isBlank() ? nullptr : std::make_shared<const Paint>(std::move(paint)));
    });
}

/// A tile layer that gains or loses its map starts out empty.
void setUpMap(const Level& level, Layer& layer, bool hasMap) {
    if (hasMap != layer.map.has_value()) {
        layer.chunks = ChunkGrid(level.layout.chunks());
        layer.map = hasMap ? std::optional(emptyTileMap(gridOf(level, layer))) : std::nullopt;
    }
}

} // namespace

void writeColumnPatch(const ChunkGrid& before, const ChunkGrid& after, ByteWriter& out) {
    std::vector<ChunkCoord> places;
    addChanges(before, after, places);
    for (const ChunkCoord at : places) {
        const PixelRect changed = changedPixels(before.at(at), after.at(at));
        if (changed.empty()) {
            continue;
        }
        writePlace({at.x, at.y}, out);
        out.count(changed.left);
        out.count(changed.width());
        for (int x = changed.left; x < changed.right; ++x) {
            const Column column = columnOf(after.at(at), x);
            out.count(column.size());
            int row = 0;
            for (const Range& range : column) {
                out.count(range.begin - row);
                out.count(range.end - range.begin - 1);
                out.count(range.material);
                row = range.end;
            }
        }
    }
    out.count(0);
}

void applyColumnPatch(ByteReader& in, const Layout& layout, std::size_t materials, ChunkGrid& chunks) {
    readPlaces(in, layout.chunks(), [&](ChunkCoord at) {
        const PixelRect inLevel = intersection(layout.squareOf(at), layout.bounds());
        ChunkBuilder builder(layout.chunkSize);
        const int left = in.count(inLevel.width());
        builder.copyColumns(chunks.at(at), left);
        for (int columns = in.count(inLevel.width() - left); columns > 0; --columns) {
            int row = 0;
            for (int ranges = in.count(inLevel.height()); ranges > 0 && in.isSound(); --ranges) {
                const int begin = row + in.count(inLevel.height() - row - 1);
                row = begin + 1 + in.count(inLevel.height() - begin - 1);
                const auto material = static_cast<MaterialId>(in.count(static_cast<int>(materials) - 1));
                builder.add(begin, in.isSound() ? row : begin, material);
            }
            builder.endColumn();
        }
        builder.copyColumns(chunks.at(at), layout.chunkSize);
        chunks = chunks.with(at, std::move(builder).finish());
    });
}

void writePatch(const Level& before, const Level& after, ByteWriter& out) {
    for (std::size_t i = 0; i < after.layers.size(); ++i) {
        const Layer& now = after.layers[i];
        Layer was = before.layers[i];
        setUpMap(before, was, now.map.has_value());
        out.count(now.map ? 1 : 0);
        if (now.map) {
            writeTexts(now.autoTiles, out);
            writeBlocks(was.map->cells, now.map->cells, out);
            writeColumnPatch(was.map->holes, now.map->holes, out);
        } else if (now.hasTiles()) {
            writeTiles(was.chunks, now.chunks, gridOf(after, now), out);
        } else {
            writeColumnPatch(was.chunks, now.chunks, out);
        }
        writePaint(was, now, after.layout.chunkSize, out);
        if (keepsCraters(after)) {
            writeColumnPatch(was.craters, now.craters, out);
        }
    }
}

void applyPatch(ByteReader& in, Level& level) {
    const Level before = level;
    const std::size_t materials = level.materials->size();
    for (Layer& layer : level.layers) {
        const TileGrid grid = gridOf(level, layer);
        const bool hasMap = in.count(layer.hasTiles() && checkMapSize(grid) ? 1 : 0) == 1;
        setUpMap(level, layer, hasMap);
        layer.autoTiles = hasMap ? readTexts(in, limits::autoTiles) : std::vector<std::string>();
        if (hasMap) {
            readBlocks(in, grid, materials, layer.map->cells);
            applyColumnPatch(in, level.layout, 1, layer.map->holes);
        } else if (layer.hasTiles()) {
            in.require(!needsTileMap(layer));
            readTiles(in, grid, materials, layer.chunks);
        } else {
            applyColumnPatch(in, level.layout, materials, layer.chunks);
        }
        readPaint(in, level.layout, layer.paint);
        if (keepsCraters(level)) {
            layer.craters = cratersOf(layer, level.layout);
            applyColumnPatch(in, level.layout, 1, layer.craters);
        }
    }
    in.require(in.isSound() && checkLinks(level) && checkDefinitions(level));
    for (std::size_t i = 0; i < level.layers.size() && in.isSound(); ++i) {
        if (Layer& layer = level.layers[i]; layer.map && layer.map != before.layers[i].map) {
            refreshGround(level, layer);
        }
    }
}

} // namespace scarp
