#include "core/level/edit/material_edit.h"

#include "core/level/edit/source_edits.h"
#include "core/level/tile_map/map_edit.h"
#include <utility>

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

bool areAlike(Material a, const Material& b) {
    for (const auto& [name, member] : materialImages) {
        if (a.*member && b.*member && (a.*member)->image == (b.*member)->image) {
            a.*member = b.*member;
        }
    }
    a.id = b.id;
    a.uid = b.uid;
    return a == b;
}

void replaceMaterials(Level& level, std::shared_ptr<const std::vector<Material>> materials,
                      const std::map<std::string, std::string>& substitutes) {
    const auto old = std::exchange(level.materials, std::move(materials));
    const std::vector<Material>& fresh = *level.materials;
    std::vector<MaterialId> numbers;
    bool anyMoves = false;
    for (const Material& material : *old) {
        auto found = std::ranges::find(fresh, material.id, &Material::id);
        if (found == fresh.end()) {
            if (const auto substitute = substitutes.find(material.id); substitute != substitutes.end()) {
                found = std::ranges::find(fresh, substitute->second, &Material::id);
            }
            if (found == fresh.end()) {
                found = fresh.begin();
            }
            for (Layer& layer : level.layers) {
                noteSubstitute(layer, material.id, found->id);
            }
        }
        anyMoves = anyMoves || found - fresh.begin() != std::ssize(numbers);
        numbers.push_back(static_cast<MaterialId>(found - fresh.begin()));
    }
    if (anyMoves) {
        renumberMaterials(level, numbers);
    }
}

Level withoutMaterial(const Level& level, MaterialId removed, MaterialId substitute) {
    SCARP_CHECK(removed != substitute);
    const std::vector<Material>& old = *level.materials;
    auto materials = std::make_shared<std::vector<Material>>(old);
    materials->erase(materials->begin() + removed);
    Level result = level;
    replaceMaterials(result, std::move(materials), {{old[removed].id, old[substitute].id}});
    return result;
}

} // namespace scarp
