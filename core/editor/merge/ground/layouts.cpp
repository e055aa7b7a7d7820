#include "core/editor/merge/ground/layouts.h"

#include "core/editor/merge/ground/pixels.h"
#include "core/editor/merge/ground/tile_maps.h"
#include "core/editor/merge/lists.h"
#include "core/level/edit/relayout.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

/// The level's edges, measured from where its corner was before any resizing.
PixelRect edgesOf(const Level& level) {
    return level.layout.bounds().moved(Pixel{} - level.origin);
}

Result<Level> withEdges(const Level& level, PixelRect edges, int chunkSize) {
    const Pixel origin = Pixel{} - edges.origin();
    return withLayout(level, {edges.width(), edges.height(), chunkSize}, origin - level.origin);
}

/// Each edge by itself. Where both sides moved one, the outer wins, since that cuts nothing off.
PixelRect mergeEdges(const Versions<PixelRect>& edges, MergeReport& report) {
    const PixelRect outer = enclosing(edges.ours, edges.theirs);
    PixelRect merged = outer;
    for (const auto& [edge, name] :
         {std::pair(&PixelRect::left, "left"), std::pair(&PixelRect::top, "top"),
          std::pair(&PixelRect::right, "right"), std::pair(&PixelRect::bottom, "bottom")}) {
        const Versions<int> places = edges.map(std::mem_fn(edge));
        if (const int* moved = changedOne(places)) {
            merged.*edge = *moved;
        } else {
            report.conflicts.push_back(
                {"the level", fmt::format("both sides moved its {} edge; the outer one is kept", name)});
        }
    }
    if (merged.empty()) {
        report.conflicts.push_back(
            {"the level", "each side cut off all that the other left; both parts are kept"});
        return outer;
    }
    return merged;
}

/// Whether `edges` would cut off something that a side has drawn or placed.
bool cutsWorkOff(const Level& base, const Level& side, PixelRect edges) {
    if (enclosing(edges, edgesOf(side)) == edges) {
        return false;
    }
    const Level before = withEdges(base, edgesOf(side), side.layout.chunkSize).value();
    const auto isCutOff = [&](Point point) {
        const Pixel at = toPixel(point) - side.origin;
        return edgesOf(side).contains(at) && !edges.contains(at);
    };
    for (const Object& object : side.objects) {
        const std::optional<std::size_t> old = indexOfObject(before, object.id);
        const bool isPlaced = !old || length(before.objects[*old].center() - object.center()) > 0.01;
        if (isPlaced && isCutOff(object.center())) {
            return true;
        }
    }
    for (const LevelPath& path : side.paths) {
        const std::optional<std::size_t> old = indexOfPath(before, path.id);
        const auto isNear = [](Point a, Point b) { return length(a - b) <= 0.01; };
        const bool isDrawn = !old || !std::ranges::equal(before.paths[*old].points, path.points, isNear);
        if (isDrawn && std::ranges::any_of(path.points, isCutOff)) {
            return true;
        }
    }
    const auto oldLayers = indexById(before.layers);
    return std::ranges::any_of(side.layers, [&](const Layer& layer) {
        if (const Layer* old = lookUp(oldLayers, layer.id); layer.map && (old == nullptr || old->map)) {
            return hasCellsOutside(old, layer, side.layout, edges.moved(side.origin));
        }
        return isDrawnOutside(pixelsOf(lookUp(oldLayers, layer.id), side.layout),
                              pixelsOf(&layer, side.layout), side.layout, edges.moved(side.origin));
    });
}

/// A resize keeps to the cells of the tile layers that its own side has, which may not be the other's.
void reportShiftedTiles(const Level& level, Pixel offset, MergeReport& report) {
    for (const Layer& layer : level.layers) {
        if (const Pixel error = gridOf(level, layer).aligned(offset) - offset;
            error != Pixel() && layer.chunks != ChunkGrid()) {
            report.conflicts.push_back(
                {placeOf("layer", layer.id),
                 fmt::format("one side resized the level by part of a cell, so its tiles are {}, {} px "
                             "out of line with the rest",
                             error.x, error.y)});
        }
    }
}

} // namespace

Result<> alignLayouts(Versions<Level>& levels, MergeReport& report) {
    PixelRect edges = mergeEdges(levels.map(edgesOf), report);
    for (const Level* side : {&levels.ours, &levels.theirs}) {
        if (cutsWorkOff(levels.base, *side, edges)) {
            edges = enclosing(edges, edgesOf(*side));
            report.conflicts.push_back(
                {"the level", fmt::format("{} cut off a part in which the other drew or placed something; "
                                          "the level has room for that",
                                          side == &levels.ours ? "theirs" : "ours")});
        }
    }
    // No pixel depends on the chunk size, so two choices of it are not worth a conflict.
    const auto sizes = levels.map([](const Level& level) { return level.layout.chunkSize; });
    const int* changedSize = changedOne(sizes);
    const int chunkSize = changedSize != nullptr ? *changedSize : report.winning(sizes);

    for (Level* level : {&levels.base, &levels.ours, &levels.theirs}) {
        Result<Level> aligned = withEdges(*level, edges, chunkSize);
        SCARP_TRY(aligned);
        if (level != &levels.base) {
            reportShiftedTiles(*level, aligned->origin - level->origin, report);
        }
        *level = std::move(*aligned);
    }
    return {};
}

} // namespace scarp
