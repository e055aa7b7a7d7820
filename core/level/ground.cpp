#include "core/level/ground.h"

#include "core/base/sort_unique.h"
#include "core/base/tasks/parallel.h"
#include "core/terrain/ink.h"
#include <map>

namespace scarp {
namespace {

std::int64_t pixelsGained(const ChunkGrid& before, const ChunkGrid& after) {
    std::int64_t gained = 0;
    after.forEachChangeSince(before, [&](ChunkCoord, const Chunk* was, const Chunk* now) {
        if (now != nullptr) {
            gained += now->solidPixels();
        }
        if (was != nullptr) {
            gained -= was->solidPixels();
        }
    });
    return gained;
}

/// Null for the parts that come after the solid layers.
const Layer* wholeLayerOf(const Level& level, Surface surface) {
    int solidBehind = partOf(surface);
    const auto found = std::find_if(level.layers.begin(), level.layers.end(),
                                    [&](const Layer& layer) { return layer.solid && solidBehind-- == 0; });
    return found != level.layers.end() ? &*found : nullptr;
}

void addPartsOfMap(const Layer& layer, std::size_t main, std::vector<GroundPart>& parts) {
    const std::size_t before = parts.size();
    for (std::size_t kind = 1; kind < layer.map->parts.size(); ++kind) {
        // A new part can have all colliders rebuilt, so those for chips are there before the first blast.
        const bool isExpected = kind == TileMap::rough && layer.damage == Damage::Pixels;
        const bool mayBeChipped = kind == TileMap::rough + TileMap::oneWay &&
                                  layer.damage == Damage::Pixels &&
                                  layer.map->parts[TileMap::oneWay] != ChunkGrid();
        if (layer.map->parts[kind] != ChunkGrid() || isExpected || mayBeChipped) {
            GroundPart part = parts[main];
            part.chunks = layer.map->parts[kind];
            part.cell = (kind & TileMap::rough) != 0 ? 0 : layer.cell;
            part.filter.oneWay = layer.filter.oneWay || (kind & TileMap::oneWay) != 0;
            parts.push_back(std::move(part));
        }
    }
    if (parts.size() > GroundPart::most) {
        parts.resize(before);
        parts[main].chunks = layer.chunks;
        parts[main].cell = 0;
    }
}

} // namespace

const Material& materialOf(const Level& level, Surface surface) {
    return level.materials->at(materialIdOf(surface));
}

std::vector<GroundPart> groundPartsOf(const Level& level) {
    std::vector<GroundPart> parts;
    parts.reserve(level.layers.size());
    for (int i = 0; i < std::ssize(level.layers); ++i) {
        if (const Layer& layer = level.layers[i]; layer.solid) {
            parts.push_back({layer.map ? layer.map->parts[0] : layer.chunks,
                             layer.hasTiles() ? layer.cell : 0, layer.filter, i,
                             static_cast<int>(parts.size())});
        }
    }
    for (std::size_t i = 0, solidLayers = parts.size(); i < solidLayers; ++i) {
        if (const Layer& layer = level.layers[parts[i].layer]; layer.map) {
            addPartsOfMap(layer, i, parts);
        }
    }
    return parts;
}

const Layer& layerOf(const Level& level, Surface surface) {
    const Layer* layer = wholeLayerOf(level, surface);
    return layer != nullptr ? *layer : level.layers[groundPartsOf(level).at(partOf(surface)).layer];
}

bool isOneWay(const Level& level, Surface surface) {
    const Layer* layer = wholeLayerOf(level, surface);
    return (layer != nullptr ? layer->filter : groundPartsOf(level).at(partOf(surface)).filter).oneWay;
}

void Ground::sync(const Level& level, std::optional<Filter> only) {
    std::vector<Part> parts = groundPartsOf(level);
    bool regridded = level.layout != layout_;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i < parts_.size() && parts_[i].cell != parts[i].cell) {
            regridded = true;
        }
        if (only && parts[i].filter != *only) {
            parts[i].chunks = ChunkGrid(level.layout.chunks());
        }
    }
    if (regridded) {
        *this = Ground();
        layout_ = level.layout;
        chunks_ = ChunkGrid(layout_.chunks());
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].cell > 0) {
            const Part old = i < parts_.size() ? parts_[i] : Part();
            parts[i].tilePixels = old.tilePixels + pixelsGained(old.chunks, parts[i].chunks);
        }
    }
    ChunkGrid chunks = parts.size() == 1 ? parts.front().chunks : flatten(parts);
    solidPixels_ += pixelsGained(chunks_, chunks);
    chunks_ = std::move(chunks);
    parts_ = std::move(parts);
}

std::int64_t Ground::cells() const {
    std::int64_t pixels = solidPixels_;
    std::int64_t tiles = 0;
    for (const Part& part : parts_) {
        pixels -= part.tilePixels;
        if (part.cell > 0) {
            tiles += part.tilePixels / part.cell / part.cell;
        }
    }
    return std::max<std::int64_t>(pixels, 0) + tiles;
}

ChunkGrid Ground::flatten(const std::vector<Part>& parts) const {
    const auto chunksOf = [](const std::vector<Part>& list, std::size_t index) {
        return index < list.size() ? list[index].chunks : ChunkGrid();
    };
    std::vector<ChunkCoord> changed;
    for (std::size_t i = 0; i < std::max(parts.size(), parts_.size()); ++i) {
        chunksOf(parts, i).forEachChangeSince(
            chunksOf(parts_, i), [&](ChunkCoord at, const Chunk*, const Chunk*) { changed.push_back(at); });
    }
    sortUnique(changed);

    const auto flatAt = [&](ChunkCoord at) {
        ChunkPtr flat;
        for (const bool tiles : {false, true}) {
            for (std::size_t i = 0; i < parts.size(); ++i) {
                if ((parts[i].cell > 0) == tiles) {
                    flat = overlay(flat, parts[i].chunks.share(at), surfaceFrom(i, 0));
                }
            }
        }
        return flat;
    };
    constexpr std::size_t many = 256;
    ChunkGrid chunks = chunks_;
    if (changed.size() < many) {
        for (const ChunkCoord at : changed) {
            chunks = chunks.with(at, flatAt(at));
        }
        return chunks;
    }

    // Tile maps use the same chunks over and over, and so can their flattened ground.
    std::map<std::vector<const Chunk*>, std::size_t> numbers;
    std::vector<ChunkCoord> examples;
    std::vector<std::size_t> numberOfChange(changed.size());
    ChunkRect area;
    for (std::size_t i = 0; i < changed.size(); ++i) {
        std::vector<const Chunk*> stack(parts.size());
        std::ranges::transform(parts, stack.begin(),
                               [&](const Part& part) { return part.chunks.at(changed[i]); });
        numberOfChange[i] = numbers.try_emplace(std::move(stack), examples.size()).first->second;
        if (numberOfChange[i] == examples.size()) {
            examples.push_back(changed[i]);
        }
        area = enclosing(area, rectOf(changed[i]));
    }
    std::vector<ChunkPtr> flat(examples.size());
    parallelFor(flat.size(), many, [&](std::size_t i) { flat[i] = flatAt(examples[i]); });
    return chunks.updated(area, [&](ChunkCoord at, const Chunk*) {
        const auto found = std::ranges::lower_bound(changed, at);
        return found != changed.end() && *found == at
                   ? std::optional(flat[numberOfChange[found - changed.begin()]])
                   : std::nullopt;
    });
}

} // namespace scarp
