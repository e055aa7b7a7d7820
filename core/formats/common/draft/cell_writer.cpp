#include "core/formats/common/draft/cell_writer.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {

const MapCell& CellWriter::at(TileCoord cell) const {
    const auto found =
        grid_.bounds().contains(cell) ? blocks_.find(blocksOf(rectOf(cell)).origin()) : blocks_.end();
    return found != blocks_.end() ? found->second.cells.at(cell) : empty_;
}

bool CellWriter::set(TileCoord cell, const MapCell& contents) {
    if (!grid_.bounds().contains(cell)) {
        return false;
    }
    auto& [cells, places] = blocks_[blocksOf(rectOf(cell)).origin()];
    if (cells.palette.size() == UINT16_MAX) { // from setting the same cells over and over
        cells = *sealBlock(std::move(cells));
        places.clear();
    }
    const auto [entry, isNew] =
        places.try_emplace(contents, static_cast<std::uint16_t>(cells.palette.size()));
    if (isNew) {
        cells.palette.push_back(contents);
    }
    cells.places[CellBlock::indexOf(cell)] = entry->second;
    return true;
}

void CellWriter::moveInto(Layer& layer) {
    layer.kind = LayerKind::Tiles;
    layer.cell = grid_.cell;
    layer.map = emptyTileMap(grid_);
    for (auto& [place, block] : blocks_) {
        layer.map->cells = layer.map->cells.with(place, sealBlock(std::move(block.cells)));
    }
    blocks_.clear();
}

void TileStacks::add(const Tileset& tileset, PlacedTile tile, Pixel corner) {
    const TileCoord at = placeByCorner(grid_, tileset, tile, corner);
    auto free = std::ranges::find_if(layers, [&](const CellWriter& layer) { return !layer.at(at).byHand; });
    if (free == layers.end() && layers.size() < limits::tilesInCell) {
        free = layers.emplace(free, grid_);
    }
    (free != layers.end() ? *free : layers.back()).set(at, cellByHand(std::move(tile)));
}

} // namespace scarp
