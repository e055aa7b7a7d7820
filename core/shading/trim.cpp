#include "core/shading/trim.h"

#include "core/base/noise.h"
#include "core/level/tile_map/cells.h"
#include "core/shading/material_color.h"

#include <map>

namespace scarp {
namespace {

/// Slides colours under a layer's paint. It copies a chunk's paint once, and only if that changes.
class Underpainter {
public:
    Underpainter(const Layout& layout, PaintGrid paint) : layout_(layout), old_(std::move(paint)) {}

    void put(Pixel pixel, Color color) {
        const ChunkCoord at = layout_.chunkAt(pixel);
        const Pixel local = pixel - layout_.originOf(at);
        const Paint* old = old_.at(at);
        const Color above = old != nullptr ? old->at(local) : Color();
        if (above.a == 255 || color.a == 0) {
            return;
        }
        std::shared_ptr<Paint>& paint = changed_[at];
        if (!paint) {
            paint =
                old != nullptr ? std::make_shared<Paint>(*old) : std::make_shared<Paint>(layout_.chunkSize);
        }
        paint->at(local) = over(above, color);
    }

    [[nodiscard]] PaintGrid result() const {
        PaintGrid grid = old_;
        for (const auto& [at, paint] : changed_) {
            grid = grid.with(at, paint);
        }
        return grid;
    }

private:
    Layout layout_;
    PaintGrid old_;
    std::map<ChunkCoord, std::shared_ptr<Paint>> changed_;
};

} // namespace

int trimEndOf(const ChunkGrid& chunks, const Layout& layout, Pixel top, int depth) {
    int surface = -limits::trim; // ground that reaches the level's top has none
    forEachRun(chunks, layout, top.x, {std::max(top.y - depth, 0), top.y},
               [&](Span run, std::optional<MaterialId> material) {
                   if (!material) {
                       surface = run.end;
                   }
               });
    return surface + depth - static_cast<int>(0.4 * depth * hashUnit(top.x / 2, 0, 0));
}

void keepTrimOffHole(Level& level, std::size_t layer, const ChunkGrid& before, const Mask& hole) {
    const Layout& layout = level.layout;
    const ChunkGrid& after = level.layers[layer].chunks;
    const int deepest = std::ranges::max_element(*level.materials, {}, &Material::trim)->trim;
    const auto hasTrim = [&](MaterialId id) { return (*level.materials)[id].trim > 0; };
    if (deepest == 0 || after == before ||
        !hasMaterialNear(after, layout, hole.bounds().grown(deepest), hasTrim)) {
        return;
    }
    const std::optional<TileMap>& map = level.layers[layer].map;
    const TileGrid grid = gridOf(level, level.layers[layer]);
    Underpainter painter(layout, level.layers[layer].paint);
    for (int x = hole.bounds().left; x < hole.bounds().right; ++x) {
        const auto keepColors = [&](Span run, std::optional<MaterialId> id) {
            const Material* material = id ? &(*level.materials)[*id] : nullptr;
            if (material == nullptr || material->trim == 0) {
                return;
            }
            const int oldEnd = trimEndOf(before, layout, {x, run.begin}, material->trim);
            const int newEnd = trimEndOf(after, layout, {x, run.begin}, material->trim);
            const MaterialColumn colors(*material, x, oldEnd);
            for (int y = run.begin; y < std::min(newEnd, run.end) && newEnd != oldEnd; ++y) {
                if (!map || mapCellAt(map->cells, grid.cellAt(toPoint({x, y}))).showsMaterial()) {
                    painter.put({x, y}, colors.at(y));
                }
            }
        };
        for (const Span span : hole.column(x)) {
            forEachRun(after, layout, x, {span.end, std::min(span.end + deepest, layout.height)}, keepColors);
        }
    }
    level.layers[layer].paint = painter.result();
}

} // namespace scarp
