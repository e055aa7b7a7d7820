#include "core/api/core/online/checksum.h"
#include "core/level/tile_map/cells.h"

namespace scarp {

namespace {

/// It finds accidents, and is no defence against someone who wants two states to collide.
struct Hash {
    std::uint64_t value = 0x243f6a8885a308d3U;

    Hash& add(std::uint64_t number) {
        value = (value ^ number) * 0x9e3779b97f4a7c15U;
        value ^= value >> 29U;
        return *this;
    }

    Hash& add(std::string_view text) {
        for (const char letter : text) {
            add(static_cast<std::uint8_t>(letter));
        }
        return add(text.size());
    }
};

/// The sum of a hash for where each range ends, less that for where it begins. Where ground goes on into the
/// next chunk the two cancel, so the size of chunks has no effect.
std::uint64_t hashOf(const Chunk& chunk, ChunkCoord at, std::uint64_t tag) {
    const Pixel origin = {at.x * chunk.size(), at.y * chunk.size()};
    std::uint64_t sum = 0;
    for (int x = 0; x < chunk.size(); ++x) {
        for (const Range& range : chunk.column(x)) {
            const Hash column = Hash().add(tag << 40U | std::uint64_t{range.material} << 24U |
                                           static_cast<std::uint64_t>(origin.x + x));
            sum += Hash(column).add(origin.y + range.end).add(tag).value -
                   Hash(column).add(origin.y + range.begin).add(tag).value;
        }
    }
    return sum;
}

std::uint64_t hashOf(const CellBlock& block, ChunkCoord at, std::uint64_t tag) {
    Hash hash;
    hash.add(tag).add(at.x).add(at.y);
    for (const MapCell& cell : block.palette) {
        hash.add(cell.form ? 1 + static_cast<int>(*cell.form) : 0)
            .add(cell.isAuthored() ? cell.material : 0)
            .add(cell.terrain);
        hash.add(cell.byHand ? 1 : 0).add(cell.tiles.size());
        for (const PlacedTile& tile : cell.tiles) {
            hash.add(tile.tileset).add(tile.tile).add(tile.offset.x).add(tile.offset.y).add(tile.alpha);
            hash.add((tile.flips.x ? 1 : 0) + (tile.flips.y ? 2 : 0) + (tile.flips.diagonal ? 4 : 0));
        }
    }
    for (std::size_t i = 0; i < block.places.size(); i += 4) {
        const std::uint16_t* four = &block.places[i];
        hash.add(std::uint64_t{four[0]} | std::uint64_t{four[1]} << 16U | std::uint64_t{four[2]} << 32U |
                 std::uint64_t{four[3]} << 48U);
    }
    return hash.add(tag).value;
}

/// What the sum gains from one grid to the next. `tag` tells grids apart.
template <class T>
std::uint64_t gainOf(const SharedGrid<T>& before, const SharedGrid<T>& after, std::uint64_t tag) {
    std::uint64_t gain = 0;
    after.forEachChangeSince(before, [&](ChunkCoord at, const T* was, const T* now) {
        gain += (now != nullptr ? hashOf(*now, at, tag) : 0) - (was != nullptr ? hashOf(*was, at, tag) : 0);
    });
    return gain;
}

/// `before` may be null.
std::uint64_t gainOf(const Layer* before, const Layer& after, std::size_t index) {
    const TileMap none;
    const TileMap& was = before != nullptr && before->map ? *before->map : none;
    const TileMap& now = after.map ? *after.map : none;
    return gainOf(before != nullptr ? before->chunks : ChunkGrid(), after.chunks, 3 * index) +
           gainOf(was.cells, now.cells, 3 * index + 1) + gainOf(was.holes, now.holes, 3 * index + 2);
}

} // namespace

std::uint64_t identityOf(const Level& level) {
    Hash hash;
    hash.add(level.layout.width).add(level.layout.height).add(level.layout.chunkSize);
    for (const Layer& layer : level.layers) {
        hash.add(layer.id).add(layer.hasTiles() ? layer.cell : 0);
    }
    for (const Material& material : *level.materials) {
        hash.add(material.id);
    }
    return hash.value;
}

std::uint64_t Checksum::of(const SnapshotPtr& snapshot) {
    const bool isSameLevel = last_ && last_->facts == snapshot->facts;
    const std::vector<Layer>& layers = snapshot->level.layers;
    if (!isSameLevel) {
        sum_ = Hash().add(snapshot->level.layout.width).add(snapshot->level.layout.height).value;
    }
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (layers[i].solid) {
            sum_ += gainOf(isSameLevel ? &last_->level.layers[i] : nullptr, layers[i], i);
        }
    }
    last_ = snapshot;
    return sum_;
}

} // namespace scarp
