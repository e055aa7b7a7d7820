#include "core/level/relayout.h"

#include "core/base/sort_unique.h"
#include "core/terrain/columns.h"

namespace scarp {
namespace {

/// The paint of a new chunk whose square is `square` of the old layer.
PaintGrid::Ptr paintFrom(const Layer& source, const Layout& old, PixelRect square, PixelRect taken) {
    std::shared_ptr<Paint> paint;
    forEachIn(old.chunksTouching(taken), [&](ChunkCoord at) {
        if (const Paint* oldPaint = source.paint.at(at)) {
            paint = paint ? paint : std::make_shared<Paint>(square.width());
            forEachIn(intersection(taken, old.squareOf(at)), [&](Pixel pixel) {
                paint->at(pixel - square.origin()) = oldPaint->at(pixel - old.originOf(at));
            });
        }
    });
    return paint && !paint->isBlank() ? paint : nullptr;
}

Layer relaid(const Layer& source, const Layout& old, const Layout& layout, Pixel offset) {
    std::vector<ChunkCoord> occupied;
    source.chunks.forEach([&](ChunkCoord at, const Chunk&) {
        forEachIn(layout.chunksTouching(old.squareOf(at).moved(offset)),
                  [&](ChunkCoord each) { occupied.push_back(each); });
    });
    sortUnique(occupied);

    Layer layer = source;
    layer.chunks = ChunkGrid(layout.chunks());
    layer.paint = PaintGrid(layout.chunks());
    const PixelRect kept = intersection(layout.bounds().moved(Pixel{} - offset), old.bounds());
    for (const ChunkCoord at : occupied) {
        const PixelRect square = layout.squareOf(at).moved(Pixel{} - offset); // in the old level
        const PixelRect taken = intersection(square, kept);
        if (taken.empty()) {
            continue;
        }
        ChunkBuilder builder(layout.chunkSize);
        builder.copyColumns(nullptr, taken.left - square.left);
        for (int x = taken.left; x < taken.right; ++x) {
            forEachRun(source.chunks, old, x, {taken.top, taken.bottom},
                       [&](Span run, std::optional<MaterialId> material) {
                           if (material) {
                               builder.add(run.begin - square.top, run.end - square.top, *material);
                           }
                       });
            builder.endColumn();
        }
        layer.chunks = layer.chunks.with(at, std::move(builder).finish());
        layer.paint = layer.paint.with(at, paintFrom(source, old, square, taken));
    }
    return layer;
}

} // namespace

Result<Level> withLayout(const Level& level, const Layout& layout, Pixel offset) {
    SCARP_TRY(checkLayout(layout));
    Level result = level;
    result.layout = layout;
    if (layout != level.layout || offset != Pixel()) {
        for (Layer& layer : result.layers) {
            layer = relaid(layer, level.layout, layout, offset);
        }
    }
    return result;
}

void renumberMaterials(Level& level, std::span<const MaterialId> numbers) {
    const auto renumbered = [&](ChunkCoord, const Chunk* old) -> std::optional<ChunkPtr> {
        if (old == nullptr) {
            return std::nullopt;
        }
        ChunkBuilder builder(old->size(), old->rangeCount());
        for (int x = 0; x < old->size(); ++x) {
            for (const Range& range : old->column(x)) {
                builder.add(range.begin, range.end, numbers[range.material]);
            }
            builder.endColumn();
        }
        ChunkPtr chunk = std::move(builder).finish();
        return *chunk != *old ? std::optional(std::move(chunk)) : std::nullopt;
    };
    for (Layer& layer : level.layers) {
        layer.chunks = layer.chunks.updated(level.layout.chunks(), renumbered);
    }
}

Level withoutMaterial(const Level& level, MaterialId removed, MaterialId substitute) {
    SCARP_CHECK(removed != substitute);
    std::vector<Material> materials = *level.materials;
    std::vector<MaterialId> numbers(materials.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::size_t kept = i == removed ? substitute : i;
        numbers[i] = static_cast<MaterialId>(kept > removed ? kept - 1 : kept);
    }
    materials.erase(materials.begin() + removed);
    Level result = level;
    result.materials = std::make_shared<const std::vector<Material>>(std::move(materials));
    renumberMaterials(result, numbers);
    return result;
}

} // namespace scarp
