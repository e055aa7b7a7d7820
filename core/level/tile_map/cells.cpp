#include "core/level/tile_map/cells.h"
#include <bitset>
#include <utility>

namespace scarp {
namespace {

const MapCell& emptyCell() {
    // Never destroyed, since a game's own static objects may be destroyed later.
    static const auto& empty = *new MapCell();
    return empty;
}

const MapCell& cellOf(const CellBlock* block, TileCoord at) {
    return block != nullptr ? block->at(at) : emptyCell();
}

/// The cells of `area` that a set of cells has, as a bit for each place in their block.
std::bitset<std::size_t{CellBlock::side} * CellBlock::side> placesIn(const Mask& cells, TileRect area) {
    std::bitset<std::size_t{CellBlock::side} * CellBlock::side> places;
    for (int x = area.left; x < area.right; ++x) {
        cells.forEachSpan(x, area.top, area.bottom, [&](int begin, int end) {
            for (int y = begin; y < end; ++y) {
                places.set(CellBlock::indexOf({x, area.top + y}));
            }
        });
    }
    return places;
}

} // namespace

std::size_t CellBlock::bytes() const {
    return sizeof(CellBlock) + palette.size() * (sizeof(MapCell) + sizeof(PlacedTile));
}

const MapCell& mapCellAt(const CellGrid& grid, TileCoord at) {
    if (at.x < 0 || at.y < 0) {
        return emptyCell();
    }
    return cellOf(grid.at({at.x / CellBlock::side, at.y / CellBlock::side}), at);
}

CellGrid::Ptr sealBlock(CellBlock block) {
    std::vector<MapCell> given = std::exchange(block.palette, {});
    const auto isLess = [](const MapCell* a, const MapCell* b) { return *a < *b; };
    std::map<const MapCell*, int, decltype(isLess)> numbers = {{&emptyCell(), 0}};
    std::vector<int> renumbered(given.size(), -1);
    std::vector<std::size_t> kept;
    for (std::uint16_t& place : block.places) {
        if (renumbered[place] < 0) {
            const auto [entry, isNew] = numbers.emplace(&given[place], static_cast<int>(numbers.size()));
            renumbered[place] = entry->second;
            if (isNew) {
                kept.push_back(place);
            }
        }
        place = static_cast<std::uint16_t>(renumbered[place]);
    }
    if (kept.empty()) {
        return nullptr;
    }
    block.palette.reserve(kept.size() + 1);
    block.palette.emplace_back();
    for (const std::size_t place : kept) {
        block.palette.push_back(std::move(given[place]));
    }
    return std::make_shared<const CellBlock>(std::move(block));
}

std::optional<CellGrid::Ptr> changedBlock(const CellBlock* old, TileRect area, const CellChange& change) {
    std::optional<CellBlock> block; // made at the first cell that changes
    MapCell cell;
    forEachIn(area, [&](TileCoord at) {
        cell = cellOf(old, at);
        change(at, cell);
        if (cell == cellOf(old, at)) {
            return;
        }
        if (!block) {
            block = old != nullptr ? *old : CellBlock{{MapCell()}};
        }
        if (cell != block->palette.back()) {
            block->palette.push_back(cell);
        }
        block->places[CellBlock::indexOf(at)] = static_cast<std::uint16_t>(block->palette.size() - 1);
    });
    return block ? std::optional(sealBlock(std::move(*block))) : std::nullopt;
}

CellGrid withCells(const CellGrid& grid, const Mask& cells, const CellChange& change) {
    const TileRect bounds = boundsOfCells(cells);
    return grid.updated(blocksOf(bounds), [&](ChunkCoord place, const CellBlock* old) {
        const TileRect area = intersection(bounds, cellsOfBlock(place));
        const auto chosen = placesIn(cells, area);
        return changedBlock(old, chosen.any() ? area : TileRect(), [&](TileCoord at, MapCell& cell) {
            if (chosen[CellBlock::indexOf(at)]) {
                change(at, cell);
            }
        });
    });
}

CellGrid withEveryCell(const CellGrid& grid, const std::function<void(MapCell& cell)>& change) {
    CellGrid result = grid;
    grid.forEach([&](ChunkCoord place, const CellBlock& old) {
        CellBlock block = old;
        std::for_each(block.palette.begin() + 1, block.palette.end(), change);
        if (block.palette != old.palette) {
            result = result.with(place, sealBlock(std::move(block)));
        }
    });
    return result;
}

std::vector<TileRect> changedCells(const CellGrid& before, const CellGrid& after) {
    std::vector<TileRect> rects;
    after.forEachChangeSince(before, [&](ChunkCoord place, const CellBlock* was, const CellBlock* now) {
        TileRect changed;
        forEachIn(cellsOfBlock(place), [&](TileCoord at) {
            if (!changed.contains(at) && cellOf(was, at) != cellOf(now, at)) {
                changed = enclosing(changed, rectOf(at));
            }
        });
        if (!changed.empty()) {
            rects.push_back(changed);
        }
    });
    return rects;
}

Mask cellsWhere(const CellGrid& grid, const Mask& cells,
                const std::function<bool(TileCoord at, const MapCell& cell)>& test) {
    return maskOver(cells.bounds().left, cells.bounds().right, [&](Mask& chosen, int x) {
        for (const Span span : cells.column(x)) {
            for (int y = span.begin; y < span.end; ++y) {
                if (test({x, y}, mapCellAt(grid, {x, y}))) {
                    chosen.add({y, y + 1});
                }
            }
        }
    });
}

PixelRect areaInCell(const Tileset& tileset, const PlacedTile& tile, int cell) {
    const Pixel size =
        tile.flips.sizeOf(tileset.images.empty() ? tileset.tile : tileset.images[tile.tile].size);
    return PixelRect{0, cell - size.y, size.x, cell}.moved(tile.offset);
}

TileCoord placeByCorner(const TileGrid& grid, const Tileset& tileset, PlacedTile& tile, Pixel corner) {
    // One that lies between two cells goes where a rule's stamp has it.
    const TileCoord nearest = grid.cellAt(toPoint(
        corner + Pixel{(grid.cell - (tile.flips.x ? 0 : 1)) / 2, (grid.cell - (tile.flips.y ? 0 : 1)) / 2}));
    const TileCoord at = {std::clamp(nearest.x, 0, grid.bounds().right - 1),
                          std::clamp(nearest.y, 0, grid.bounds().bottom - 1)};
    tile.offset = {};
    tile.offset = corner - grid.squareOf(at).origin() - areaInCell(tileset, tile, grid.cell).origin();
    return at;
}

std::pair<int, int> drawOrderOf(const Layer& layer, TileCoord at) {
    const bool goesUp = layer.tileOrder == TileOrder::RightUp || layer.tileOrder == TileOrder::LeftUp;
    const bool goesLeft = layer.tileOrder == TileOrder::LeftDown || layer.tileOrder == TileOrder::LeftUp;
    return {goesUp ? -at.y : at.y, goesLeft ? -at.x : at.x};
}

DrawPass drawPassOf(const Level& level, const Layer& layer, const MapCell& cell, std::size_t index) {
    if (layer.map->overhang == 0) {
        return DrawPass::Inside;
    }
    if (layer.tileOrder != TileOrder::LargeOnTop) {
        return DrawPass::Overhanging;
    }
    const int side = layer.cell;
    const auto overhangs = [&](const PlacedTile& tile) {
        const PixelRect square = {0, 0, side, side};
        return enclosing(areaInCell(*tilesetNamed(level, tile.tileset), tile, side), square) != square;
    };
    if (std::ranges::none_of(std::span(cell.tiles).first(index + 1), overhangs)) {
        return DrawPass::Inside;
    }
    return cell.byHand && index + 1 == cell.tiles.size() ? DrawPass::OnTop : DrawPass::Overhanging;
}

} // namespace scarp
