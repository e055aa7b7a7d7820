#include "core/level/edit/material_edit.h"

#include "core/level/edit/source_edits.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {
namespace {

void noteSubstitute(Layer& layer, const std::string& removed, const std::string& substitute) {
    if (layer.source) {
        auto source = std::make_shared<LayerSource>(*layer.source);
        for (auto& [gone, standIn] : source->substitutes) {
            if (standIn == removed) {
                standIn = substitute;
            }
        }
        source->substitutes[removed] = substitute;
        layer.source = std::move(source);
    }
}

} // namespace

void renumberMaterials(Level& level, std::span<const MaterialId> numbers) {
    const auto renumbered = [&](ChunkCoord, const Chunk* old) -> std::optional<ChunkPtr> {
        if (old == nullptr) {
            return std::nullopt;
        }
        ChunkBuilder builder(old->size(), old->rangeCount());
        for (int x = 0; x < old->size(); ++x) {
            for (const Range& range : old->column(x)) {
                builder.add(range.begin, range.end, numbers[range.material]);
            }
            builder.endColumn();
        }
        ChunkPtr chunk = std::move(builder).finish();
        return *chunk != *old ? std::optional(std::move(chunk)) : std::nullopt;
    };
    std::vector<Tileset> tilesets = listOf(tilesetsOf(level));
    for (Tileset& tileset : tilesets) {
        for (auto& [number, settings] : tileset.tiles) {
            if (settings.material) {
                settings.material = numbers[*settings.material];
            }
        }
    }
    setTilesets(level, std::move(tilesets));
    for (Layer& layer : level.layers) {
        if (layer.map) {
            layer.map->cells = withEveryCell(layer.map->cells, [&](MapCell& cell) {
                if (cell.isAuthored()) {
                    cell.material = numbers[cell.material];
                }
            });
            refreshGround(level, layer);
            continue;
        }
        const ChunkGrid edits = editsOf(layer, level.layout);
        layer.chunks = layer.chunks.updated(level.layout.chunks(), renumbered);
        setEdits(layer, edits);
    }
}

std::vector<bool> materialsInUse(const Level& level) {
    std::vector<bool> used(level.materials->size());
    for (const Tileset& tileset : tilesetsOf(level)) {
        for (const auto& [number, settings] : tileset.tiles) {
            if (settings.material) {
                used[*settings.material] = true;
            }
        }
    }
    for (const Layer& layer : level.layers) {
        forEachKindOfCell(layer.map ? layer.map->cells : CellGrid(), [&](const MapCell& cell) {
            if (cell.isAuthored()) {
                used[cell.material] = true;
            }
        });
        layer.chunks.forEach([&](ChunkCoord, const Chunk& chunk) {
            for (int x = 0; x < (chunk.onlyMaterial() ? 1 : chunk.size()); ++x) {
                for (const Range& range : chunk.column(x)) {
                    used[range.material] = true;
                }
            }
        });
    }
    return used;
}

bool areAlike(Material a, Material b) {
    if (a.texture && b.texture && a.texture->image == b.texture->image) {
        b.texture = a.texture;
    }
    a.id = b.id;
    a.uid = b.uid;
    return a == b;
}

Level withoutMaterial(const Level& level, MaterialId removed, MaterialId substitute) {
    SCARP_CHECK(removed != substitute);
    std::vector<Material> materials = *level.materials;
    std::vector<MaterialId> numbers(materials.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::size_t kept = i == removed ? substitute : i;
        numbers[i] = static_cast<MaterialId>(kept > removed ? kept - 1 : kept);
    }
    materials.erase(materials.begin() + removed);
    Level result = level;
    setMaterials(result, std::move(materials));
    renumberMaterials(result, numbers);
    for (Layer& layer : result.layers) {
        noteSubstitute(layer, (*level.materials)[removed].id, (*level.materials)[substitute].id);
    }
    return result;
}

} // namespace scarp
