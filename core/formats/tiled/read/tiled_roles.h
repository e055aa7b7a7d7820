#pragma once

#include "core/formats/tiled/read/tiled_layers.h"
#include "core/formats/tiled/read/tiled_objects.h"

namespace scarp {

// Which of a Tiled map's layers and objects are ground, and which something else.

struct TiledLayerRole {
    ImportRole role = ImportRole::Passable;
    bool isDeclared = false;   ///< it is a collision layer by its own words or the user's, so its shapes are
                               ///< nothing but ground
    bool mapHasGround = false; ///< other than platforms
};

/// One for each layer. `markedLayers` says which have tiles of a tileset that says which are ground.
[[nodiscard]] std::vector<TiledLayerRole> settleLayerRoles(std::span<const TiledLayer> layers,
                                                           const std::vector<bool>& markedLayers,
                                                           std::int64_t cellsInMap, Roles& roles);

/// Of a tile on a tile layer.
[[nodiscard]] ImportRole roleOnLayer(const TiledTile& tile, ImportRole layer, const Roles& roles);

[[nodiscard]] ImportRole settleObjectRole(const TiledObject& object, const TiledLayerRole& layer,
                                          LevelDraft& draft);

} // namespace scarp
