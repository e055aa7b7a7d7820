#include "core/editor/document/history.h"
#include "core/level/definitions/all_definitions.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/tile_map/cells.h"

#include <utility>

namespace scarp {
namespace {

template <class T>
std::size_t bytesApart(const SharedGrid<T>& before, const SharedGrid<T>& after) {
    std::size_t bytes = before == after ? 0 : after.bytesPerUpdate();
    after.forEachChangeSince(before, [&](ChunkCoord, const T* a, const T* b) {
        bytes += std::max(a != nullptr ? a->bytes() : 0, b != nullptr ? b->bytes() : 0);
    });
    return bytes;
}

std::size_t bytesOfNewDefinitions(const Level& before, const Level& after) {
    std::size_t bytes = 0;
    for (const Tileset& tileset :
         before.tilesets != after.tilesets ? tilesetsOf(after) : std::span<const Tileset>()) {
        const Tileset* old = tilesetNamed(before, tileset.id);
        bytes += sizeof(Tileset) + tileset.tiles.size() * sizeof(TileSettings) +
                 tileset.images.size() * sizeof(TileImage);
        if (old == nullptr || old->picture != tileset.picture) {
            bytes += tileset.picture->pixels.size() * sizeof(Color);
        }
    }
    for (const AutoTile& autoTile :
         before.autoTiles != after.autoTiles ? autoTilesOf(after) : std::span<const AutoTile>()) {
        bytes += sizeof(AutoTile) + autoTile.rules.size() * 2 * sizeof(TileRule);
    }
    return bytes;
}

/// A list of definitions is copied whole when one of them changes.
template <class T, class Size>
std::size_t bytesOfNewList(const DefinitionList<T>& before, const DefinitionList<T>& after,
                           const Size& extra) {
    std::size_t bytes = 0;
    for (const T& item : before != after ? spanOf(after) : std::span<const T>()) {
        bytes += sizeof(T) + extra(item);
    }
    return bytes;
}

std::size_t bytesOfNewObjectDefinitions(const Level& before, const Level& after) {
    const auto pixels = [&](const SpriteImage& image) {
        const SpriteImage* old = withId(before.images, image.id);
        return old != nullptr && old->texture == image.texture
                   ? 0
                   : image.texture->image.pixels.size() * sizeof(Color);
    };
    const auto fields = [](const ObjectType& type) {
        return type.defaults.properties.size() * sizeof(Property);
    };
    const auto members = [](const Prefab& prefab) { return prefab.contents.objects.size() * sizeof(Object); };
    return bytesOfNewList(before.images, after.images, pixels) +
           bytesOfNewList(before.types, after.types, fields) +
           bytesOfNewList(before.prefabs, after.prefabs, members);
}

std::size_t bytesApart(const Level& before, const Level& after) {
    std::size_t bytes = sizeof(History::Step) + after.layers.size() * sizeof(Layer);
    bytes += after.objects.bytesApartFrom(before.objects) + after.paths.bytesApartFrom(before.paths) +
             after.joints.bytesApartFrom(before.joints);
    bytes += bytesOfNewDefinitions(before, after) + bytesOfNewObjectDefinitions(before, after);
    const Layer nothing;
    for (const Layer& layer : after.layers) {
        const auto old = std::find_if(before.layers.begin(), before.layers.end(),
                                      [&](const Layer& each) { return each.id == layer.id; });
        const Layer& base = old != before.layers.end() && before.layout == after.layout ? *old : nothing;
        bytes += bytesApart(base.chunks, layer.chunks) + bytesApart(base.paint, layer.paint) +
                 bytesApart(base.craters, layer.craters);
        if (layer.map) {
            const TileMap was = base.map && base.cell == layer.cell ? *base.map : TileMap();
            bytes += bytesApart(was.cells, layer.map->cells) + bytesApart(was.holes, layer.map->holes);
        }
    }
    return bytes;
}

} // namespace

History::History(Level start, std::size_t byteLimit) : byteLimit_(byteLimit) {
    steps_.push_back({"Start", std::move(start), 0});
}

void History::commit(std::string label, Level level) {
    while (canRedo()) {
        bytes_ -= steps_.back().bytes;
        steps_.pop_back();
    }
    const std::size_t added = bytesApart(this->level(), level);
    Step step = {std::move(label), std::move(level), added};
    if (!shareDefinitions(this->level(), step.level)) {
        step.definitionsBefore = onlyDefinitions(this->level());
    }
    steps_.push_back(std::move(step));
    adapted_.reset();
    bytes_ += added;
    while (bytes_ > byteLimit_ && steps_.size() > 2) {
        steps_.pop_front();
        bytes_ -= std::exchange(steps_.front().bytes, 0);
    }
    position_ = steps_.size() - 1;
}

void History::amend(const Level& level) {
    steps_[position_].level = level;
    adapted_.reset();
}

void History::amendExport(const ExportSettings& settings) {
    const ExportSettings old = level().exporting;
    amendAll([&](Level& level) {
        if (level.exporting == old) {
            level.exporting = settings;
        }
    });
}

void History::amendAll(const std::function<void(Level&)>& change) {
    for (Step& step : steps_) {
        change(step.level);
        if (step.definitionsBefore) {
            change(*step.definitionsBefore);
        }
    }
    if (adapted_) {
        change(*adapted_);
    }
}

void History::moveTo(std::size_t position) {
    SCARP_CHECK(position < steps_.size());
    position_ = position;
    adapted_.reset();
}

} // namespace scarp
