#include "core/sim/debris.h"

#include "core/colliders/convex/convex.h"
#include "core/level/edit/craters.h"
#include "core/level/edit/edit.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/tile_map/map_edit.h"
#include "core/shading/pattern.h"
#include "core/shading/shade.h"
#include "core/sim/blast.h"
#include "core/sim/loose.h"

#include <set>

namespace scarp {
namespace {

/// The ground under a mask. `art` is a picture whose corner is at `artCorner` of that ground.
Fragment fragmentUnder(const Level& source, const ChunkGrid& chunks, const Mask& piece, const Image& art,
                       Pixel artCorner) {
    const PixelRect bounds = piece.bounds();
    const int chunkSize =
        std::clamp(std::max(bounds.width(), bounds.height()), limits::minChunk, limits::maxChunk);
    Debris debris = {{{bounds.width(), bounds.height(), chunkSize}, {}, source.materials, {}, {}}, nullptr};
    debris.ground.settings.shelter = source.settings.shelter;
    debris.ground.layers = {newLayer(debris.ground.layout, "debris", "Debris")};

    const auto forEachStretch = [&](int x, const auto& visit) {
        for (const Span span : piece.column(x)) {
            forEachRun(chunks, source.layout, x, span, [&](Span rows, std::optional<Surface> surface) {
                visit(rows, materialIdOf(*surface));
            });
        }
    };
    Image picture(bounds.width(), bounds.height());
    std::set<MaterialId> materials;
    for (int x = bounds.left; x < bounds.right; ++x) {
        forEachStretch(x, [&](Span rows, MaterialId material) {
            materials.insert(material);
            debris.pixels += rows.end - rows.begin;
            for (Pixel pixel = {x, rows.begin}; pixel.y < rows.end; ++pixel.y) {
                picture.at(pixel - bounds.origin()) = art.at(pixel - artCorner);
            }
        });
    }
    for (const MaterialId wanted : materials) {
        const Mask mask = maskOver(0, bounds.width(), [&](Mask& into, int x) {
            forEachStretch(bounds.left + x, [&](Span rows, MaterialId material) {
                if (material == wanted) {
                    into.add({rows.begin - bounds.top, rows.end - bounds.top});
                }
            });
        });
        editTerrain(debris.ground, 0, mask, Ink::fill(wanted));
    }
    debris.art = std::make_shared<const Image>(std::move(picture));
    return {std::move(debris), bounds.origin()};
}

/// Darkens `width` pixels round a crater, most at its edge.
void scorchRim(Image& art, Circle crater, double width) {
    const PixelRect near = rectOf(toPixel(crater.center)).grown(static_cast<int>(crater.radius + width));
    forEachIn(intersection(near, art.bounds()), [&](Pixel pixel) {
        const double depth =
            (crater.radius + width - length(toPoint(pixel) + Point{0.5, 0.5} - crater.center)) / width;
        art.at(pixel) = brightened(art.at(pixel), 128 - static_cast<int>(60 * std::clamp(depth, 0.0, 1.0)));
    });
}

/// Cells go whole where all of their ground does, so that their neighbours are tiled again.
void detachTiles(Level& level, std::size_t index, const Mask& piece) {
    const Layer& layer = level.layers[index];
    const auto groundIn = [&](const Mask& pixels) {
        return clipToGround(pixels, layer.chunks, level.layout, true);
    };
    if (layer.damage == Damage::Cells) {
        const TileGrid grid = gridOf(level, layer);
        const Mask touched = grid.cellsTouching(groundIn(piece));
        const Mask staying = grid.cellsTouching(without(groundIn(grid.pixelsOf(touched)), piece));
        eraseCells(level, index, without(touched, staying));
    }
    chipTiles(level, index, groundIn(piece));
}

} // namespace

Fragment detach(Level& level, const Ground& ground, const Mask& piece) {
    Level seen = level;
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        Layer& layer = level.layers[i];
        if (layer.solid && layer.map) {
            detachTiles(level, i, piece);
        } else if (layer.solid) {
            layer.chunks = applyInk(layer.chunks, level.layout, piece, Ink::erase()); // its tiles are whole
        } else if (layer.destructible && findSolidUnder(level, layer)) {
            damageLayer(level, i, piece);
        } else {
            seen.layers[i].visible = false;
        }
        addCrater(level, i, seen.layers[i].chunks, piece);
    }
    return fragmentUnder(level, ground.chunks(), piece, shade(seen, {}, piece.bounds()),
                         piece.bounds().origin());
}

std::optional<std::vector<Fragment>> shatter(const Debris& debris, Circle circle, double scorch) {
    Level rest = debris.ground;
    blast(rest, circle);
    if (rest == debris.ground) {
        return std::nullopt;
    }
    Image art = *debris.art;
    if (scorch > 0) {
        scorchRim(art, circle, scorch);
    }
    std::vector<Fragment> fragments;
    for (const Mask& piece : findPieces(rest.layers[0].chunks, rest.layout)) {
        fragments.push_back(fragmentUnder(rest, rest.layers[0].chunks, piece, art, {}));
    }
    return fragments;
}

std::vector<ConvexPolygon> convexShapesOf(const Debris& debris) {
    constexpr std::size_t most = 256;
    const Ground ground(debris.ground);
    for (const double tolerance : {1, 3}) {
        std::vector<ConvexPolygon> polygons;
        ground.chunks().forEach([&](ChunkCoord at, const Chunk&) {
            std::ranges::copy(buildConvex(ground, at, tolerance), std::back_inserter(polygons));
        });
        if (polygons.size() <= most) {
            return polygons;
        }
    }
    return {};
}

std::vector<LooseGround> detachLoose(Level& level, const Ground& ground, const ChunkGrid& held) {
    std::vector<LooseGround> all;
    for (const Mask& piece : findLoose(level, held, ground.chunks())) {
        const int left = piece.bounds().left;
        const Surface surface = *ground.surfaceAt({left, piece.column(left)[0].begin});
        all.push_back(
            {detach(level, ground, piece), static_cast<std::size_t>(ground.parts()[partOf(surface)].layer)});
    }
    return all;
}

} // namespace scarp
