#pragma once

#include "core/formats/tiled/read/tiled_cells.h"
#include "core/formats/tiled/read/tiled_properties.h"

namespace scarp {

/// A layer of a Tiled map that is not a group, with what it inherits from the groups round it.
struct TiledLayer {
    enum class Type : std::uint8_t { Tiles, Objects, Image };

    JsonReader reader;
    Type type = Type::Tiles;
    std::vector<std::string> names = {}; ///< of those groups, and last its own
    std::vector<RoleGuess> guesses =
        {}; ///< by the properties, class and name of each of those, its own first
    Point offset = {};
    Point parallax = {1, 1};
    double opacity = 1;
    Color tint = rgb(0xffffff);
    bool visible = true;
    bool locked = false;
    std::vector<TiledCell> cells = {}; ///< in the order that they are drawn

    [[nodiscard]] const std::string& name() const { return names.back(); }
};

/// From back to front.
[[nodiscard]] Result<std::vector<TiledLayer>> readTiledLayers(const JsonReader& map, LevelDraft& draft);

/// The map's size, or for an infinite map the blocks of 16 x 16 cells that are in use, as in Tiled.
[[nodiscard]] TileRect extentOf(const JsonReader& map, const std::vector<TiledLayer>& layers);

} // namespace scarp
