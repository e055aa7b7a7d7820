#include "core/level/tile_map/tile_stamp.h"

#include "core/base/noise.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/tile_map/map_cutout.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {
namespace {

/// From 0 to just below `size`, for negative numbers too.
int wrapped(int value, int size) {
    return (value % size + size) % size;
}

Mask wholeCopies(const Mask& cells, TileCoord corner, Pixel size) {
    const auto startOf = [](int cell, int first, int side) { return cell - wrapped(cell - first, side); };
    const PixelRect bounds = cells.bounds();
    std::vector<Span> rows;
    return maskOver(startOf(bounds.left, corner.x, size.x),
                    startOf(bounds.right - 1, corner.x, size.x) + size.x, [&](Mask& copies, int x) {
                        if (wrapped(x - corner.x, size.x) == 0) {
                            rows.clear();
                            for (int column = std::max(x, bounds.left);
                                 column < std::min(x + size.x, bounds.right); ++column) {
                                rows.insert(rows.end(), cells.column(column).begin(),
                                            cells.column(column).end());
                            }
                            std::ranges::sort(rows, {}, &Span::begin);
                        }
                        for (const Span span : rows) {
                            copies.add({startOf(span.begin, corner.y, size.y),
                                        startOf(span.end - 1, corner.y, size.y) + size.y});
                        }
                    });
}

} // namespace

Pixel TileStamp::size() const {
    std::size_t width = 0;
    for (const auto& row : rows) {
        width = std::max(width, row.size());
    }
    return {static_cast<int>(width), static_cast<int>(rows.size())};
}

const PlacedTile* TileStamp::at(Pixel place) const {
    const auto& row = rows[place.y];
    return place.x < std::ssize(row) && row[place.x] ? &*row[place.x] : nullptr;
}

TileStamp stampOfSheet(const Tileset& tileset, PixelRect block) {
    TileStamp stamp;
    stamp.rows.resize(block.height());
    forEachIn(block, [&](Pixel at) {
        const int number = at.y * tileset.columns() + at.x;
        stamp.rows[at.y - block.top].push_back(
            number < tileset.count() ? std::optional(PlacedTile{tileset.id, number}) : std::nullopt);
    });
    return stamp;
}

TileStamp stampOfCells(const TileMap& map, TileRect cells) {
    TileStamp stamp;
    stamp.rows.resize(cells.height());
    forEachIn(cells, [&](TileCoord at) {
        std::optional<PlacedTile>& top = stamp.rows[at.y - cells.top].emplace_back();
        for (const PlacedTile& tile : mapCellAt(map.cells, at).tiles) {
            if (tile.offset == Pixel()) {
                top = {tile.tileset, tile.tile, tile.flips};
            }
        }
    });
    return stamp;
}

TileStamp turned(const TileStamp& stamp, Turn turn) {
    const Flips whole = turned(Flips(), turn);
    const Pixel size = whole.sizeOf(stamp.size());
    TileStamp result;
    result.rows.resize(size.y);
    forEachIn(PixelRect{0, 0, size.x, size.y}, [&](Pixel at) {
        std::optional<PlacedTile>& tile = result.rows[at.y].emplace_back();
        if (const PlacedTile* old = stamp.at(whole.sourceOf(at, size))) {
            tile = {old->tileset, old->tile, turned(old->flips, turn)};
        }
    });
    return result;
}

void layStamp(Level& level, std::size_t layer, const Mask& cells, const TileStamp& stamp,
              const Stamping& how) {
    const Pixel size = stamp.size();
    if (size.x == 0 || cells.bounds().empty()) {
        return;
    }
    std::vector<const PlacedTile*> variants;
    std::vector<double> weights;
    for (const auto& row : stamp.rows) {
        for (const std::optional<PlacedTile>& tile : row) {
            if (tile && how.fill == StampFill::Scatter) {
                variants.push_back(&*tile);
                weights.push_back(tilesetNamed(level, tile->tileset)->settingsOf(tile->tile).weight);
            }
        }
    }
    const auto tileAt = [&](TileCoord at) {
        if (!variants.empty()) {
            return variants[pickByWeight(weights, hashUnit(at.x, at.y, how.seed))];
        }
        return stamp.at({wrapped(at.x - how.corner.x, size.x), wrapped(at.y - how.corner.y, size.y)});
    };
    const TileMap& map = *level.layers.at(layer).map;
    const Mask taken = cellsWhere(
        map.cells,
        cellsForMode(map, how.fill == StampFill::Whole ? wholeCopies(cells, how.corner, size) : cells,
                     how.mode),
        [&](TileCoord at, const MapCell&) { return tileAt(at) != nullptr; });
    layCells(level, layer, taken, [&](TileCoord at, const MapCell& old) {
        return cellWithTile(level, old, *tileAt(at), how.material);
    });
    matchLinked(level, layer, taken, how.material);
}

} // namespace scarp
