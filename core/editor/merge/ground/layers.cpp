#include "core/editor/merge/ground/layers.h"

#include "core/editor/merge/fields.h"
#include "core/editor/merge/ground/pixels.h"
#include "core/editor/merge/ground/tile_maps.h"
#include "core/level/edit/craters.h"
#include "core/level/edit/source_edits.h"
#include "core/level/edit/tile_edit.h"

namespace scarp {
namespace {

using SourcePtr = std::shared_ptr<const LayerSource>;

bool isSameImport(const SourcePtr& a, const SourcePtr& b) {
    if (!a || !b) {
        return a == b;
    }
    return a->art == b->art && a->mask == b->mask && a->rule == b->rule && a->area == b->area;
}

SourcePtr mergeSources(const Versions<const Layer*>& layers, const std::string& place, MergeReport& report) {
    const auto sources =
        layers.map([](const Layer* layer) { return layer != nullptr ? layer->source : nullptr; });
    const SourcePtr taken = mergeValue(sources, place, "its source image", report, isSameImport);
    if (!taken) {
        return nullptr;
    }
    const auto merged = std::make_shared<LayerSource>(*taken);
    for (const SourcePtr& side : {sources.theirs, sources.ours}) {
        for (const auto& entry : side ? side->substitutes : taken->substitutes) {
            const bool isNew = !sources.base || std::ranges::count(sources.base->substitutes, entry) == 0;
            if (isNew) {
                merged->substitutes[entry.first] = entry.second;
            }
        }
    }
    return merged;
}

/// 0 for a pixel layer.
int tileSizeOf(const Layer& layer) {
    return layer.hasTiles() ? layer.cell : 0;
}

Layer asTilesLike(const Layer& layer, const Layer& model, const Layout& layout) {
    Level alone;
    alone.layout = layout;
    alone.layers = {layer};
    alone.layers[0].kind = model.kind;
    alone.layers[0].cell = model.cell;
    retile(alone, 0);
    return alone.layers[0];
}

bool isGroundEdited(const Layer& before, const Layer& now, const Layout& layout,
                    const std::set<MaterialId>& deleted = {}) {
    if (before.map && now.map) {
        return before.cell != now.cell || isMapEdited(before, now, layout);
    }
    return before.map.has_value() != now.map.has_value() ||
           isEdited(pixelsOf(&before, layout), pixelsOf(&now, layout, deleted), layout);
}

/// For a tile map that a side has made into pixels or other tiles. Its ground is taken whole from one side.
Layer mergeRegridded(const Versions<const Layer*>& layers, Layer merged, const Layout& layout,
                     const std::string& place, MergeReport& report) {
    const auto isUntouched = [&](const Layer* side) {
        return layers.base != nullptr && tileSizeOf(*side) == tileSizeOf(*layers.base) &&
               !isGroundEdited(*layers.base, *side, layout);
    };
    const Layer* taken = isUntouched(layers.ours) ? layers.theirs : layers.ours;
    if (!isUntouched(layers.ours) && !isUntouched(layers.theirs)) {
        report.overrule(place,
                        "one side made it into other tiles or pixels, and the other changed its ground");
        taken = report.winning(layers);
    }
    merged.kind = taken->kind;
    merged.cell = taken->cell;
    merged.damage = taken->damage;
    merged.follows = taken->follows;
    merged.autoTiles = taken->autoTiles;
    merged.source = taken->source;
    merged.chunks = taken->chunks;
    merged.map = taken->map;
    merged.paint = taken->paint;
    return merged;
}

/// A pixel is in a crater or it is not, so the sides can never disagree about one.
ChunkGrid mergeCraters(const Versions<const Layer*>& layers, const Layout& layout, const std::string& place,
                       MergeReport& report) {
    const auto cratersIn = [&](const Layer* layer) {
        LayerPixels pixels = pixelsOf(nullptr, layout);
        if (layer != nullptr) {
            pixels.chunks = cratersOf(*layer, layout);
        }
        return pixels;
    };
    return mergePixels(layers.map(cratersIn), {layout, 1}, place, report).chunks;
}

Result<Layer> mergeLayer(const Versions<const Layer*>& layers, const Layout& layout,
                         const Versions<std::set<MaterialId>>& deleted, const std::string& place,
                         MergeReport& report) {
    Result<Layer> merged = mergeFields(layers, place, report);
    SCARP_TRY(merged);
    merged->source = mergeSources(layers, place, report);
    merged->craters = mergeCraters(layers, layout, place, report);
    Versions<LayerPixels> pixels = {pixelsOf(layers.base, layout),
                                    pixelsOf(layers.ours, layout, deleted.ours),
                                    pixelsOf(layers.theirs, layout, deleted.theirs)};
    if (layers.base != nullptr) {
        pixels.ours.reloaded = !isSameImport(layers.base->source, layers.ours->source);
        pixels.theirs.reloaded = !isSameImport(layers.base->source, layers.theirs->source);
    }
    const int size = tileSizeOf(*merged);
    const bool oursFits = size == 0 || tileSizeOf(*layers.ours) == size;
    const bool theirsFits = size == 0 || tileSizeOf(*layers.theirs) == size;
    const bool hasMap = layers.ours->map || layers.theirs->map;
    if (hasMap && oursFits && theirsFits && size != 0) {
        SCARP_TRY(mergeTileMaps(layers, layout, place, report, *merged));
        return merged;
    }
    if (hasMap) {
        return mergeRegridded(layers, std::move(*merged), layout, place, report);
    }
    if (oursFits && theirsFits && size != 0 && layers.base != nullptr && tileSizeOf(*layers.base) != size) {
        const Layer converted = asTilesLike(*layers.base, *merged, layout); // as both sides have done
        pixels.base = pixelsOf(&converted, layout);
    }

    LayerPixels ground;
    if ((!oursFits && isEdited(pixels.base, pixels.ours, layout)) ||
        (!theirsFits && isEdited(pixels.base, pixels.theirs, layout))) {
        report.overrule(place, "one side made it into other tiles, and the other changed its ground");
        merged->kind = report.winning(layers)->kind;
        merged->cell = report.winning(layers)->cell;
        ground = report.winning(pixels);
    } else {
        ground = mergePixels(pixels, {layout, std::max(size, 1)}, place, report);
    }
    merged->chunks = ground.chunks;
    merged->paint = ground.paint;
    setEdits(*merged, ground.edits);
    return merged;
}

} // namespace

bool isSameLayer(const Layer& before, const Layer& now, const Layout& layout,
                 const std::set<MaterialId>& deleted) {
    Layer rest = now;
    rest.source = before.source;
    rest.chunks = before.chunks;
    rest.map = before.map;
    rest.paint = before.paint;
    rest.craters = before.craters;
    return rest == before && isSameImport(before.source, now.source) &&
           !isGroundEdited(before, now, layout, deleted);
}

Result<MergedList<Layer>> mergeLayers(const Versions<Level>& levels,
                                      const Versions<std::set<MaterialId>>& deleted, MergeReport& report) {
    const Layout& layout = levels.ours.layout;
    return mergeList(
        "layer", levels.map(std::mem_fn(&Level::layers)), report,
        [&](const Versions<const Layer*>& layers, const std::string& place) {
            return mergeLayer(layers, layout, deleted, place, report);
        },
        [&](const Layer& base, const Layer& left, Branch side) {
            return isSameLayer(base, left, layout, side == Branch::Ours ? deleted.ours : deleted.theirs);
        });
}

} // namespace scarp
