#include "core/editor/merge/ground/pixels.h"

#include "core/base/sort_unique.h"
#include "core/base/text.h"
#include "core/level/edit/source_edits.h"

#include <map>

namespace scarp {
namespace {

/// All that one pixel is.
struct PixelState {
    std::optional<MaterialId> material;
    Color paint;
    MaterialId edits = 0;

    [[nodiscard]] bool looksLike(const PixelState& other) const {
        return material == other.material && paint == other.paint;
    }
};

/// One chunk of a LayerPixels.
struct ChunkPixels {
    const Chunk* chunk;
    const Paint* paint;
    const Chunk* edits;

    ChunkPixels(const LayerPixels& layer, ChunkCoord at)
        : chunk(layer.chunks.at(at)), paint(layer.paint.at(at)), edits(layer.edits.at(at)) {}

    [[nodiscard]] PixelState at(Pixel local) const {
        PixelState state;
        state.material = chunk != nullptr ? chunk->materialAt(local) : std::nullopt;
        if (state.material && paint != nullptr && paint->at(local).a > 0) {
            state.paint = paint->at(local);
        }
        state.edits = edits != nullptr ? edits->materialAt(local).value_or(0) : 0;
        return state;
    }

    friend bool operator==(const ChunkPixels& a, const ChunkPixels& b) {
        return changedPixels(a.chunk, b.chunk).empty() && changedPixels(a.paint, b.paint).empty() &&
               changedPixels(a.edits, b.edits).empty();
    }
};

std::vector<ChunkCoord> chunksThatDiffer(const LayerPixels& base, const LayerPixels& side) {
    std::vector<ChunkCoord> coords;
    const auto note = [&](ChunkCoord at, const auto* /*before*/, const auto* /*after*/) {
        coords.push_back(at);
    };
    side.chunks.forEachChangeSince(base.chunks, note);
    side.paint.forEachChangeSince(base.paint, note);
    side.edits.forEachChangeSince(base.edits, note);
    sortUnique(coords);
    std::erase_if(coords, [&](ChunkCoord at) { return ChunkPixels(base, at) == ChunkPixels(side, at); });
    return coords;
}

/// Whether the side only put another material in the place of one that it deleted, or did nothing.
bool isUnedited(const PixelState& base, const PixelState& now, const LayerPixels& side) {
    const bool substituted = base.material && now.material && side.deleted.contains(*base.material);
    return base.paint == now.paint && (base.material == now.material || substituted);
}

/// Whether `test(pixel, state)` holds for any pixel that the side has edited.
template <class Test>
bool hasEditThat(const LayerPixels& base, const LayerPixels& side, const Layout& layout, const Test& test) {
    return std::ranges::any_of(chunksThatDiffer(base, side), [&](ChunkCoord at) {
        const ChunkPixels before(base, at);
        const ChunkPixels after(side, at);
        bool found = false;
        forEachIn(layout.squareOf({}), [&](Pixel local) {
            const PixelState now = after.at(local);
            if (!isUnedited(before.at(local), now, side) && test(layout.originOf(at) + local, now)) {
                found = true;
            }
        });
        return found;
    });
}

/// None for a conflict. On ground that stays ground, one side may change the material and the other the
/// paint.
std::optional<PixelState> mergePixel(const Versions<PixelState>& pixel, const Versions<LayerPixels>& layers) {
    const auto& [base, ours, theirs] = pixel;
    const auto edits =
        static_cast<MaterialId>((ours.edits & theirs.edits) | ((ours.edits | theirs.edits) & ~base.edits));
    if (const PixelState* changed = changedOne(pixel, std::mem_fn(&PixelState::looksLike))) {
        return PixelState{changed->material, changed->paint, edits};
    }
    if (layers.ours.reloaded != layers.theirs.reloaded) {
        const PixelState& fresh = layers.ours.reloaded ? ours : theirs;
        const PixelState& old = layers.ours.reloaded ? theirs : ours;
        if (fresh.edits == 0 && old.edits != 0) {
            const auto [value, bits] =
                afterReload(old.edits, {old.material, old.paint}, {fresh.material, fresh.paint});
            return PixelState{value.material, value.paint, static_cast<MaterialId>(bits)};
        }
    }
    if (base.material && ours.material && theirs.material) {
        const auto materials = pixel.map(std::mem_fn(&PixelState::material));
        const auto paints = pixel.map(std::mem_fn(&PixelState::paint));
        const std::optional<MaterialId>* material = changedOne(materials);
        const bool oursDeleted = layers.ours.deleted.contains(*base.material);
        if (material == nullptr && oursDeleted != layers.theirs.deleted.contains(*base.material)) {
            material = oursDeleted ? &materials.theirs : &materials.ours;
        }
        if (const Color* paint = changedOne(paints); material != nullptr && paint != nullptr) {
            return PixelState{*material, *paint, edits};
        }
        return std::nullopt;
    }
    if (isUnedited(base, ours, layers.ours)) {
        return theirs;
    }
    return isUnedited(base, theirs, layers.theirs) ? std::optional(ours) : std::nullopt;
}

/// Calls `visit(local, Versions<PixelState>)` column by column, for the chunk's pixels that are in the level.
template <class Visit>
void forEachPixel(const Versions<LayerPixels>& layers, const Layout& layout, ChunkCoord at,
                  const Visit& visit) {
    const auto chunks = layers.map([&](const LayerPixels& layer) { return ChunkPixels(layer, at); });
    const PixelRect area = intersection(layout.squareOf(at), layout.bounds());
    for (Pixel local; local.x < area.width(); ++local.x) {
        for (local.y = 0; local.y < area.height(); ++local.y) {
            visit(local, chunks.map([&](const ChunkPixels& chunk) { return chunk.at(local); }));
        }
    }
}

/// Two changes to a tile may be of different pixels, which together would make no tile.
bool isTileContested(const Versions<LayerPixels>& layers, const TileGrid& grid, TileCoord cell) {
    const auto tiles = layers.map([&](const LayerPixels& layer) { return tileAt(layer.chunks, grid, cell); });
    const auto givesWay = [&](const LayerPixels& side, std::optional<Tile> own, std::optional<Tile> other) {
        return tiles.base && own && own->form == tiles.base->form &&
               side.deleted.contains(tiles.base->material) &&
               (!other || other->material != tiles.base->material);
    };
    return changedOne(tiles) == nullptr && !givesWay(layers.ours, tiles.ours, tiles.theirs) &&
           !givesWay(layers.theirs, tiles.theirs, tiles.ours);
}

/// A tile is won or lost whole, so on a tile layer these are found before any pixel is merged.
std::set<TileCoord> findContestedTiles(const Versions<LayerPixels>& layers, const TileGrid& grid,
                                       std::span<const ChunkCoord> chunks) {
    std::set<TileCoord> cells;
    for (const ChunkCoord at : chunks) {
        forEachIn(grid.touching(grid.layout.squareOf(at)), [&](TileCoord cell) {
            if (isTileContested(layers, grid, cell)) {
                cells.insert(cell);
            }
        });
        forEachPixel(layers, grid.layout, at, [&](Pixel local, const Versions<PixelState>& pixel) {
            if (!mergePixel(pixel, layers)) {
                cells.insert(grid.cellAt(toPoint(grid.layout.originOf(at) + local)));
            }
        });
    }
    return cells;
}

/// The pixels of a chunk, or of several, that went to the winner.
struct ContestedPatch {
    PixelRect area;
    std::int64_t pixels = 0;
};

ContestedPatch mergeChunk(const Versions<LayerPixels>& layers, const TileGrid& grid, ChunkCoord at,
                          const std::set<TileCoord>& contested, const MergeReport& report,
                          LayerPixels& merged) {
    const int size = grid.layout.chunkSize;
    ChunkBuilder ground(size);
    ChunkBuilder edits(size);
    const auto paint = std::make_shared<Paint>(size);
    ContestedPatch patch;
    forEachPixel(layers, grid.layout, at, [&](Pixel local, const Versions<PixelState>& pixel) {
        const Pixel inLevel = grid.layout.originOf(at) + local;
        std::optional<PixelState> state = mergePixel(pixel, layers);
        if (!state || (!contested.empty() && contested.contains(grid.cellAt(toPoint(inLevel))))) {
            state = report.winning(pixel);
            patch = {enclosing(patch.area, rectOf(inLevel)), patch.pixels + 1};
        }
        if (local.x > 0 && local.y == 0) {
            ground.endColumn();
            edits.endColumn();
        }
        if (state->material) {
            ground.add(local.y, local.y + 1, *state->material);
        }
        if (state->edits != 0) {
            edits.add(local.y, local.y + 1, state->edits);
        }
        paint->at(local) = state->paint;
    });
    ground.endColumn();
    edits.endColumn();
    merged.chunks = merged.chunks.with(at, std::move(ground).finish());
    merged.paint = merged.paint.with(at, paint->isBlank() ? nullptr : paint);
    merged.edits = merged.edits.with(at, std::move(edits).finish());
    return patch;
}

/// Joins those of neighbouring chunks where they touch.
std::vector<ContestedPatch> joinPatches(std::map<ChunkCoord, ContestedPatch> patches) {
    std::vector<ContestedPatch> joined;
    while (!patches.empty()) {
        ContestedPatch& whole = joined.emplace_back();
        std::vector<std::pair<ChunkCoord, ContestedPatch>> open = {*patches.begin()};
        patches.erase(patches.begin());
        while (!open.empty()) {
            const std::pair<ChunkCoord, ContestedPatch> next = open.back();
            open.pop_back();
            whole = {enclosing(whole.area, next.second.area), whole.pixels + next.second.pixels};
            forEachIn(rectOf(next.first).grown(1), [&](ChunkCoord at) {
                if (const auto found = patches.find(at);
                    found != patches.end() &&
                    !intersection(found->second.area, next.second.area.grown(1)).empty()) {
                    open.emplace_back(*found);
                    patches.erase(found);
                }
            });
        }
    }
    return joined;
}

} // namespace

LayerPixels pixelsOf(const Layer* layer, const Layout& layout, std::set<MaterialId> deleted) {
    const ChunkGrid none(layout.chunks());
    if (layer == nullptr) {
        return {none, PaintGrid(layout.chunks()), none, std::move(deleted)};
    }
    return {layer->chunks, layer->paint, layer->source ? editsOf(*layer, layout) : none, std::move(deleted)};
}

bool isEdited(const LayerPixels& base, const LayerPixels& side, const Layout& layout) {
    return hasEditThat(base, side, layout, [](Pixel, const PixelState&) { return true; });
}

bool isDrawnOutside(const LayerPixels& base, const LayerPixels& side, const Layout& layout, PixelRect area) {
    return hasEditThat(base, side, layout, [&](Pixel pixel, const PixelState& now) {
        return now.material && !area.contains(pixel);
    });
}

std::string describeCells(TileRect cells) {
    return fmt::format("tiles from column {}, row {} to column {}, row {}", cells.left, cells.top,
                       cells.right - 1, cells.bottom - 1);
}

LayerPixels mergePixels(const Versions<LayerPixels>& versions, const TileGrid& grid, const std::string& place,
                        MergeReport& report) {
    std::vector<ChunkCoord> chunks = chunksThatDiffer(versions.base, versions.theirs);
    const std::set<TileCoord> contested =
        grid.cell > 1 ? findContestedTiles(versions, grid, chunks) : std::set<TileCoord>();
    std::set<ChunkCoord> withContestedTiles;
    for (const TileCoord cell : contested) {
        forEachIn(grid.layout.chunksTouching(grid.squareOf(cell)),
                  [&](ChunkCoord at) { withContestedTiles.insert(at); });
    }
    chunks.insert(chunks.end(), withContestedTiles.begin(), withContestedTiles.end());
    sortUnique(chunks);

    LayerPixels merged = versions.ours;
    std::map<ChunkCoord, ContestedPatch> patches;
    for (const ChunkCoord at : chunks) {
        if (!withContestedTiles.contains(at) &&
            ChunkPixels(versions.base, at) == ChunkPixels(versions.ours, at)) {
            merged.chunks = merged.chunks.with(at, versions.theirs.chunks.share(at));
            merged.paint = merged.paint.with(at, versions.theirs.paint.share(at));
            merged.edits = merged.edits.with(at, versions.theirs.edits.share(at));
        } else if (const ContestedPatch patch = mergeChunk(versions, grid, at, contested, report, merged);
                   patch.pixels > 0) {
            patches[at] = patch;
        }
    }
    for (const auto& [area, pixels] : joinPatches(std::move(patches))) {
        const std::string what =
            grid.cell == 1 ? counted(pixels, "pixel") : describeCells(grid.touching(area));
        report.overrule(place, "both sides changed " + what, area);
    }
    return merged;
}

} // namespace scarp
