#include "core/level/edit/source_edits.h"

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

PixelValue pixelValueOf(std::optional<MaterialId> material, const Paint* paint, Pixel local) {
    return {material, material && paint != nullptr && paint->at(local).a > 0 ? paint->at(local) : Color()};
}

/// A pixel's bits, after it has gone from `before` to `now`.
int afterEdit(int bits, PixelValue before, PixelValue now) {
    if (now == before) {
        return bits;
    }
    if (!before.material) {
        return bits | edited::built;
    }
    if ((bits & edited::built) != 0) {
        return now.material ? bits : bits & edited::dug;
    }
    if (now.paint == Color()) { // nothing of the art is left
        return edited::dug | (now.material ? edited::built : 0);
    }
    if (now.material != before.material) {
        bits |= edited::material;
    }
    if (now.paint != before.paint) {
        bits |= edited::paint;
    }
    return bits;
}

void addBits(ChunkBuilder& builder, int y, int bits) {
    if (bits != 0) {
        builder.add(y, y + 1, static_cast<MaterialId>(bits));
    }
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
            addBits(builder, y,
                    afterEdit(earlier[y].value_or(0), pixelValueOf(before[y], paintBefore, {x, y}),
                              pixelValueOf(now[y], paint, {x, y})));
        }
        builder.endColumn();
    }
    return std::move(builder).finish();
}

void copyEditsIn(const Layer& old, ChunkCoord at, int size, Layer& fresh, ChunkGrid& edits) {
    const Paint* oldPaint = old.paint.at(at);
    const Paint* freshPaint = fresh.paint.at(at);
    const auto paint = std::make_shared<Paint>(size);
    ChunkBuilder ground(size);
    ChunkBuilder remaining(size);
    for (int x = 0; x < size; ++x) {
        const Rows earlier = rowsOf(edits, at, x, size);
        const Rows kept = rowsOf(old.chunks, at, x, size);
        const Rows brought = rowsOf(fresh.chunks, at, x, size);
        for (int y = 0; y < size; ++y) {
            const auto [value, bits] =
                afterReload(earlier[y].value_or(0), pixelValueOf(kept[y], oldPaint, {x, y}),
                            pixelValueOf(brought[y], freshPaint, {x, y}));
            if (value.material) {
                ground.add(y, y + 1, *value.material);
            }
            paint->at({x, y}) = value.paint;
            addBits(remaining, y, bits);
        }
        ground.endColumn();
        remaining.endColumn();
    }
    fresh.chunks = fresh.chunks.with(at, std::move(ground).finish());
    fresh.paint = fresh.paint.with(at, paint->isBlank() ? nullptr : paint);
    edits = edits.with(at, std::move(remaining).finish());
}

} // namespace

std::pair<PixelValue, int> afterReload(int bits, PixelValue old, PixelValue fresh) {
    if ((bits & (edited::built | edited::dug)) != 0) {
        return {old, bits | (fresh.material ? edited::dug : 0)};
    }
    if (!fresh.material || !old.material) {
        return {fresh, 0};
    }
    return {{(bits & edited::material) != 0 ? old.material : fresh.material,
             (bits & edited::paint) != 0 ? old.paint : fresh.paint},
            bits};
}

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
    const ChunkGrid before = editsOf(old, layout);
    ChunkGrid edits = before;
    before.forEach(
        [&](ChunkCoord at, const Chunk&) { copyEditsIn(old, at, layout.chunkSize, fresh, edits); });
    setEdits(fresh, edits);
}

} // namespace scarp
