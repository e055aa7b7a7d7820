#include "core/level/source_edits.h"

#include "core/base/sort_unique.h"

namespace scarp {
namespace {

/// A column, row by row.
using Rows = std::vector<std::optional<MaterialId>>;

Rows rowsOf(const ChunkGrid& chunks, ChunkCoord at, int x, int size) {
    Rows rows(size);
    for (const Range& range : columnOf(chunks.at(at), x)) {
        std::fill(rows.begin() + range.begin, rows.begin() + range.end, range.material);
    }
    return rows;
}

Color colorAt(const Paint* paint, Pixel local) {
    return paint != nullptr && paint->at(local).a > 0 ? paint->at(local) : Color();
}

ChunkPtr editsIn(const Layer& layer, ChunkCoord at, int size) {
    const LayerSource& source = *layer.source;
    const Paint* paintBefore = source.paint.at(at);
    const Paint* paint = layer.paint.at(at);
    ChunkBuilder builder(size);
    for (int x = 0; x < size; ++x) {
        const Rows before = rowsOf(source.chunks, at, x, size);
        const Rows now = rowsOf(layer.chunks, at, x, size);
        const Rows earlier = rowsOf(source.edits, at, x, size);
        for (int y = 0; y < size; ++y) {
            // New ground has its own looks, even where a later image has art.
            const bool painted =
                now[y] && (!before[y] || colorAt(paint, {x, y}) != colorAt(paintBefore, {x, y}));
            const int bits = earlier[y].value_or(0) | (now[y] != before[y] ? edited::ground : 0) |
                             (painted ? edited::paint : 0);
            if (bits != 0) {
                builder.add(y, y + 1, static_cast<MaterialId>(bits));
            }
        }
        builder.endColumn();
    }
    return std::move(builder).finish();
}

void copyEditsIn(const Layer& old, const ChunkGrid& edits, ChunkCoord at, int size, Layer& fresh) {
    const Paint* oldPaint = old.paint.at(at);
    const auto paint =
        std::make_shared<Paint>(fresh.paint.at(at) != nullptr ? *fresh.paint.at(at) : Paint(size));
    ChunkBuilder builder(size);
    for (int x = 0; x < size; ++x) {
        const Rows bits = rowsOf(edits, at, x, size);
        const Rows kept = rowsOf(old.chunks, at, x, size);
        const Rows brought = rowsOf(fresh.chunks, at, x, size);
        for (int y = 0; y < size; ++y) {
            if (const auto material = (bits[y].value_or(0) & edited::ground) != 0 ? kept[y] : brought[y]) {
                builder.add(y, y + 1, *material);
            }
            if ((bits[y].value_or(0) & edited::paint) != 0) {
                paint->at({x, y}) = colorAt(oldPaint, {x, y});
            }
        }
        builder.endColumn();
    }
    fresh.chunks = fresh.chunks.with(at, std::move(builder).finish());
    fresh.paint = fresh.paint.with(at, paint->isBlank() ? nullptr : paint);
}

} // namespace

ChunkGrid editsOf(const Layer& layer, const Layout& layout) {
    if (!layer.source) {
        return {};
    }
    std::vector<ChunkCoord> changed;
    const auto note = [&](ChunkCoord at, const auto* /*before*/, const auto* /*after*/) {
        changed.push_back(at);
    };
    layer.chunks.forEachChangeSince(layer.source->chunks, note);
    layer.paint.forEachChangeSince(layer.source->paint, note);
    sortUnique(changed);

    ChunkGrid edits = layer.source->edits != ChunkGrid() ? layer.source->edits : ChunkGrid(layout.chunks());
    for (const ChunkCoord at : changed) {
        edits = edits.with(at, editsIn(layer, at, layout.chunkSize));
    }
    return edits;
}

void setEdits(Layer& layer, const ChunkGrid& edits) {
    if (layer.source) {
        auto source = std::make_shared<LayerSource>(*layer.source);
        source->chunks = layer.chunks;
        source->paint = layer.paint;
        source->edits = edits;
        layer.source = std::move(source);
    }
}

void copyEdits(const Layer& old, Layer& fresh, const Layout& layout) {
    const ChunkGrid edits = editsOf(old, layout);
    edits.forEach([&](ChunkCoord at, const Chunk&) { copyEditsIn(old, edits, at, layout.chunkSize, fresh); });
    setEdits(fresh, edits);
}

} // namespace scarp
