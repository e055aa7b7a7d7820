#pragma once

#include "core/formats/godot/tscn.h"
#include "core/io/export/game_export.h"

#include <functional>
#include <map>

// Tile maps as Godot 4's TileMapLayer nodes. What those cannot show goes into an image of the layer: blocks
// and slopes of a material, and cells that are chipped or painted.

namespace scarp {

/// The level with only that rest in its tile maps, for those images.
[[nodiscard]] Level withoutGodotTiles(Level level);

class GodotTileWriter {
public:
    /// All three must outlive it.
    GodotTileWriter(const Level& level, const ImageNames& images, TscnWriter& scene)
        : level_(level), images_(images), scene_(scene) {}

    /// Adds the layer's nodes, and calls `describe` while the first is the newest. A TileMapLayer has one
    /// tile in a cell, so stacked and displaced tiles go to children of that one. Returns its path.
    [[nodiscard]] std::string addLayer(const Layer& layer, const std::string& parent,
                                       const std::function<void()>& describe);

private:
    [[nodiscard]] std::string tileSetFor(int cell);

    const Level& level_;
    const ImageNames& images_;
    TscnWriter& scene_;
    std::map<int, std::string> tileSets_;                // by the size of a cell
    std::map<std::pair<std::string, int>, int> sources_; // by tileset, and animated tile or -1
};

} // namespace scarp
