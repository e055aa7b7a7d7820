#include "core/shading/tile_art.h"

#include "core/level/ids.h"
#include "core/level/tile_map/tile_ground.h"
#include "core/shading/material_color.h"
#include "core/shading/trim.h"

namespace scarp {
namespace {

/// The pixels that a row or a column of texels shows.
class SampleLine {
public:
    SampleLine(int firstTexel, int count, int step, int side) : pixels_(count) {
        for (int i = 0; i < count; ++i) {
            pixels_[i] = std::min((firstTexel + i) * step + step / 2, side - 1);
        }
    }

    [[nodiscard]] int operator[](int index) const { return pixels_[index]; }
    [[nodiscard]] Span all() const { return {pixels_.front(), pixels_.back() + 1}; }

    /// The indices of those from `begin` to just before `end`.
    [[nodiscard]] Span within(int begin, int end) const {
        const auto indexOf = [&](int pixel) {
            return static_cast<int>(std::ranges::lower_bound(pixels_, pixel) - pixels_.begin());
        };
        return {indexOf(begin), indexOf(end)};
    }

    /// The cells, in order, that are within `reach` pixels of any. There are `count` in the level.
    [[nodiscard]] std::vector<int> cellsNear(int cell, int reach, int count) const {
        std::vector<int> cells;
        int next = 0;
        for (const int pixel : pixels_) {
            for (next = std::max(next, (pixel - reach) / cell);
                 next <= std::min((pixel + reach) / cell, count - 1); ++next) {
                cells.push_back(next);
            }
        }
        return cells;
    }

private:
    std::vector<int> pixels_;
};

class TileMapShader {
public:
    TileMapShader(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels)
        : level_(level), layer_(layer), grid_(gridOf(level, layer)), millis_(sampling.millis),
          across_(texels.left, texels.width(), sampling.step, level.layout.width),
          down_(texels.top, texels.height(), sampling.step, level.layout.height),
          image_(texels.width(), texels.height()) {}

    [[nodiscard]] Image shade() && {
        drawCells();
        for (int u = 0; u < image_.width; ++u) {
            if (layer_.paint != PaintGrid()) {
                forEachTexelOn(layer_.chunks, u,
                               [&](Pixel pixel, Color& texel) { texel = painted(pixel, texel); });
            }
            if (layer_.map->holes != ChunkGrid()) {
                forEachTexelOn(layer_.map->holes, u, [](Pixel, Color& texel) { texel = {}; });
            }
        }
        return std::move(image_);
    }

private:
    void drawCells() {
        const TileMap& map = *layer_.map;
        const std::vector<int> columns = across_.cellsNear(layer_.cell, map.overhang, grid_.bounds().right);
        std::map<DrawPass, std::vector<std::pair<TileCoord, const PlacedTile*>>> later;
        for (const int row : down_.cellsNear(layer_.cell, map.overhang, grid_.bounds().bottom)) {
            for (const int column : columns) {
                const MapCell& cell = mapCellAt(map.cells, {column, row});
                if (cell.showsMaterial() && terrainCollisionOf(level_, cell) == TerrainCollision::None) {
                    drawPassable(grid_.areaOf(rectOf(TileCoord{column, row})), cell.material);
                } else if (cell.showsMaterial()) {
                    drawMaterial(grid_.areaOf(rectOf(TileCoord{column, row})));
                }
                for (std::size_t i = 0; i < cell.tiles.size(); ++i) {
                    const DrawPass pass = drawPassOf(level_, layer_, cell, i);
                    if (pass == DrawPass::Inside) {
                        drawTile({column, row}, cell.tiles[i]);
                    } else {
                        later[pass].emplace_back(TileCoord{column, row}, &cell.tiles[i]);
                    }
                }
            }
        }
        for (auto& [pass, tiles] : later) {
            std::ranges::stable_sort(tiles, {},
                                     [&](const auto& tile) { return drawOrderOf(layer_, tile.first); });
            for (const auto& [at, tile] : tiles) {
                drawTile(at, *tile);
            }
        }
    }

    void drawTile(TileCoord at, const PlacedTile& tile) {
        const Tileset& tileset = *tilesetNamed(level_, tile.tileset);
        const PixelRect area = areaInCell(tileset, tile, layer_.cell).moved(grid_.squareOf(at).origin());
        const Span columns = across_.within(area.left, area.right);
        const Span rows = down_.within(area.top, area.bottom);
        // A frame of another size lies on the same bottom-left corner, as it does in the sheet.
        const PixelRect square = tileset.squareOf(frameAt(tileset, tile.tile, millis_));
        const Pixel size = {area.width(), area.height()};
        const Color tint = withAlpha(layer_.tint, tile.alpha);
        const Pixel corner = {square.left, square.bottom - tile.flips.sizeOf(size).y};
        for (int v = rows.begin; v < rows.end; ++v) {
            for (int u = columns.begin; u < columns.end; ++u) {
                Color color = tileset.picture->at(
                    corner + tile.flips.sourceOf(Pixel{across_[u], down_[v]} - area.origin(), size));
                if (tint != rgb(0xffffff)) {
                    color = multiplied(color, tint);
                }
                image_.at({u, v}) = over(color, image_.at({u, v}));
            }
        }
    }

    /// For a cell that has no ground to go by.
    void drawPassable(PixelRect area, MaterialId material) {
        const Span columns = across_.within(area.left, area.right);
        const Span rows = down_.within(area.top, area.bottom);
        for (int u = columns.begin; u < columns.end; ++u) {
            const MaterialColumn colors((*level_.materials)[material], across_[u], 0);
            for (int v = rows.begin; v < rows.end; ++v) {
                image_.at({u, v}) = colors.at(down_[v]);
            }
        }
    }

    void drawMaterial(PixelRect area) {
        const Span columns = across_.within(area.left, area.right);
        for (int u = columns.begin; u < columns.end; ++u) {
            const int x = across_[u];
            forEachRun(layer_.chunks, level_.layout, x, {area.top, area.bottom},
                       [&](Span run, std::optional<MaterialId> id) {
                           if (!id) {
                               return;
                           }
                           const Material& material = (*level_.materials)[*id];
                           const MaterialColumn colors(
                               material, x,
                               material.trim > 0
                                   ? trimEndOf(layer_.chunks, level_.layout, {x, run.begin}, material.trim)
                                   : 0);
                           const Span rows = down_.within(run.begin, run.end);
                           for (int v = rows.begin; v < rows.end; ++v) {
                               image_.at({u, v}) = colors.at(down_[v]);
                           }
                       });
        }
    }

    /// Paint colours a tile's art, and leaves its shape alone.
    [[nodiscard]] Color painted(Pixel pixel, Color color) const {
        const ChunkCoord at = level_.layout.chunkAt(pixel);
        const Paint* paint = layer_.paint.at(at);
        if (paint == nullptr) {
            return color;
        }
        const Color above = paint->at(pixel - level_.layout.originOf(at));
        if (color.a < 255 && mapCellAt(layer_.map->cells, grid_.cellAt(toPoint(pixel))).showsMaterial()) {
            return over(above, color);
        }
        return color.a > 0 ? withAlpha(over(above, withAlpha(color, 255)), color.a) : color;
    }

    template <class Visit>
    void forEachTexelOn(const ChunkGrid& chunks, int u, const Visit& visit) {
        forEachRun(chunks, level_.layout, across_[u], down_.all(),
                   [&](Span run, std::optional<MaterialId> material) {
                       const Span rows = material ? down_.within(run.begin, run.end) : Span{0, 0};
                       for (int v = rows.begin; v < rows.end; ++v) {
                           visit(Pixel{across_[u], down_[v]}, image_.at({u, v}));
                       }
                   });
    }

    const Level& level_;
    const Layer& layer_;
    TileGrid grid_;
    std::int64_t millis_;
    SampleLine across_;
    SampleLine down_;
    Image image_;
};

/// Calls `visit(layer, block's cells near the area, block)` for the visible tile maps.
template <class Visit>
void forEachVisibleBlock(const Level& level, PixelRect area, const Visit& visit) {
    for (const Layer& layer : level.layers) {
        if (layer.map && layer.visible) {
            const TileRect near = gridOf(level, layer).touching(area.grown(layer.map->overhang));
            forEachIn(blocksOf(near), [&](ChunkCoord place) {
                if (const CellBlock* block = layer.map->cells.at(place)) {
                    visit(layer, intersection(near, cellsOfBlock(place)), *block);
                }
            });
        }
    }
}

bool hasAnimatedTiles(const Level& level) {
    return std::ranges::any_of(tilesetsOf(level), [](const Tileset& tileset) {
        return std::ranges::any_of(tileset.tiles,
                                   [](const auto& entry) { return !entry.second.frames.empty(); });
    });
}

/// Added if the level has none, and has room.
MaterialId clearMaterialOf(Level& level) {
    const auto isClear = [](const Material& material) {
        return material.pattern == Pattern::Clear && !material.texture;
    };
    const auto found = std::ranges::find_if(*level.materials, isClear);
    const auto place = static_cast<MaterialId>(found - level.materials->begin());
    if (found == level.materials->end() && place < limits::materials) {
        int number = 2;
        const auto isTaken = [&](const std::string& id) { return findMaterial(level, id).has_value(); };
        std::vector<Material> materials = *level.materials;
        materials.push_back({.id = isTaken("art") ? takeIdLike("art", number, isTaken) : "art",
                             .name = "Art",
                             .pattern = Pattern::Clear});
        setMaterials(level, std::move(materials));
    }
    return place < limits::materials ? place : 0;
}

ChunkPtr groundUnderArt(const Image& art, int size, MaterialId material) {
    ChunkBuilder builder(size);
    for (int x = 0; x < art.width; ++x) {
        for (int y = 0; y < art.height; ++y) {
            builder.add(y, art.at({x, y}).a > 0 ? y + 1 : y, material);
        }
        builder.endColumn();
    }
    return std::move(builder).finish();
}

void bakeTileMap(Level& level, Layer& layer) {
    const Layer source = layer;
    const Layout& layout = level.layout;
    const TileGrid grid = gridOf(level, source);
    forEachIn(layout.chunks(), [&](ChunkCoord at) {
        const PixelRect area = intersection(layout.squareOf(at), layout.bounds());
        bool hasTiles = false;
        forEachCell(source.map->cells, grid.touching(area.grown(source.map->overhang)),
                    [&](TileCoord, const MapCell& cell) { hasTiles = hasTiles || !cell.tiles.empty(); });
        if (!hasTiles) {
            return; // blocks and slopes go on showing their materials
        }
        const Image art = shadeTileMap(level, source, {}, area);
        const auto paint = std::make_shared<Paint>(layout.chunkSize);
        forEachIn(art.bounds(), [&](Pixel pixel) { paint->at(pixel) = art.at(pixel); });
        layer.paint = layer.paint.with(at, paint->isBlank() ? nullptr : paint);
        if (!source.solid) {
            layer.chunks =
                layer.chunks.with(at, groundUnderArt(art, layout.chunkSize, clearMaterialOf(level)));
        }
    });
    layer.map.reset();
}

} // namespace

Image shadeTileMap(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels) {
    return texels.empty() ? Image() : TileMapShader(level, layer, sampling, texels).shade();
}

std::vector<PixelRect> animatedAreas(const Level& level, PixelRect area, std::int64_t millis,
                                     std::int64_t otherMillis) {
    std::vector<PixelRect> areas;
    if (millis == otherMillis || !hasAnimatedTiles(level)) {
        return areas;
    }
    forEachVisibleBlock(level, area, [&](const Layer& layer, TileRect cells, const CellBlock& block) {
        std::vector<PixelRect> changes(block.palette.size()); // from a cell's corner
        for (std::size_t i = 0; i < changes.size(); ++i) {
            for (const PlacedTile& tile : block.palette[i].tiles) {
                const Tileset& tileset = *tilesetNamed(level, tile.tileset);
                if (frameAt(tileset, tile.tile, millis) != frameAt(tileset, tile.tile, otherMillis)) {
                    changes[i] = enclosing(changes[i], areaInCell(tileset, tile, layer.cell));
                }
            }
        }
        if (std::ranges::all_of(changes, &PixelRect::empty)) {
            return;
        }
        forEachIn(cells, [&](TileCoord at) {
            const PixelRect change = changes[block.places[CellBlock::indexOf(at)]].moved(
                gridOf(level, layer).squareOf(at).origin());
            if (const PixelRect part = intersection(change, area); !part.empty()) {
                areas.push_back(part);
            }
        });
    });
    return areas;
}

std::optional<std::int64_t> nextTileFrame(const Level& level, PixelRect area, std::int64_t millis) {
    std::optional<std::int64_t> next;
    const auto note = [&](const std::vector<TileFrame>& frames) {
        std::int64_t cycle = 0;
        for (const TileFrame& frame : frames) {
            cycle += frame.millis;
        }
        std::int64_t due = millis - millis % std::max<std::int64_t>(cycle, 1);
        for (auto frame = frames.begin(); due <= millis; ++frame) {
            due += frame->millis;
        }
        next = std::min(due, next.value_or(due));
    };
    forEachVisibleBlock(level, hasAnimatedTiles(level) ? area : PixelRect(),
                        [&](const Layer&, TileRect, const CellBlock& block) {
                            for (const MapCell& cell : block.palette) {
                                for (const PlacedTile& tile : cell.tiles) {
                                    if (const auto& frames =
                                            tilesetNamed(level, tile.tileset)->settingsOf(tile.tile).frames;
                                        !frames.empty()) {
                                        note(frames);
                                    }
                                }
                            }
                        });
    return next;
}

void turnIntoPixels(Level& level, Layer& layer) {
    if (layer.map) {
        bakeTileMap(level, layer);
    }
    const Layer plain;
    layer.kind = plain.kind;
    layer.cell = plain.cell;
    layer.damage = plain.damage;
    layer.seed = plain.seed;
    layer.noiseSeed = plain.noiseSeed;
    layer.tileOrder = plain.tileOrder;
    layer.tint = plain.tint;
    layer.follows.clear();
    layer.autoTiles.clear();
}

} // namespace scarp
