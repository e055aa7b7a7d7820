#pragma once

#include "core/formats/tiled/read/tiled_tilesets.h"

namespace scarp {

/// Makes the level's tilesets and auto-tiles from Tiled's.
class TilesetConverter {
public:
    /// A tile of a Wang set.
    struct TerrainTile {
        std::string tileset;
        int tile = 0;

        friend auto operator<=>(const TerrainTile&, const TerrainTile&) = default;
    };

    TilesetConverter(TiledLibrary& library, LevelDraft& draft) : library_(library), draft_(draft) {}

    /// The id of the level's tileset. Empty, with a notice, for one that is past a limit.
    [[nodiscard]] Result<std::string> idOf(std::size_t tileset);

    /// Whether one that idOf() has seen says which of its tiles are ground.
    [[nodiscard]] bool marksGround(std::size_t tileset) const { return marking_.contains(tileset); }

    /// The id of the auto-tile whose terrain a tile shows, or nothing.
    [[nodiscard]] std::string terrainOf(const PlacedTile& tile) const;

    /// For a tile that is ground on some layer, whatever its tileset says. `byOutline` gives one with no
    /// shapes its opaque pixels, if they look like a slope or a step.
    void makeCollide(const TiledTile& tile, bool byOutline, TileSettings& settings) const;

private:
    [[nodiscard]] Result<std::optional<Tileset>> readSheet(const TiledLibrary::Source& source);
    [[nodiscard]] Result<std::optional<Tileset>> packCollection(const TiledLibrary::Source& source);
    [[nodiscard]] Result<> addSettings(std::size_t index, Tileset& tileset);

    TiledLibrary& library_;
    LevelDraft& draft_;
    std::map<std::size_t, std::string> ids_;
    std::set<std::size_t> marking_;
    std::map<TerrainTile, std::string> terrains_;
};

/// Its collision shapes as a tileset holds them. None if it has some that no tileset can, such as a line, or
/// one that reaches out of it.
[[nodiscard]] std::optional<std::vector<ObjectShape>> shapesForTileset(const TiledTile& tile);

} // namespace scarp
