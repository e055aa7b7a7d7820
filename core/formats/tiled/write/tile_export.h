#pragma once

#include "core/io/export/game_export.h"

namespace scarp {

// A level's tile maps as Tiled's tile layers and tilesets.

[[nodiscard]] inline bool writesTiles(const ExportSettings& settings) {
    return settings.format == ExportFormat::Tmx || (settings.format == ExportFormat::Tiled && settings.tiles);
}

/// What is left to be images: all but the tiles that are whole.
[[nodiscard]] Level withoutTiledTiles(Level level);

/// A layer has an image only if something is left for it.
[[nodiscard]] ImageNames tiledImageNames(const Level& level, const Path& output);

/// A sentence for each layer whose tiles a blast has chipped.
[[nodiscard]] std::vector<std::string> listChippedTiles(const Level& level);

/// The layer that shows the tiles which `ground` collides by, and which say all about it. Null if its
/// collision has to be written as shapes.
[[nodiscard]] const Layer* findTilesFor(const Level& level, const Layer& ground);

/// Numbers the tiles of a level's tilesets and the images of its sprites.
class TiledNumbers {
public:
    /// Both must outlive this.
    TiledNumbers(const Level& level, const ImageNames& images);

    [[nodiscard]] Pixel grid() const { return grid_; }

    /// In cells. For a map that was infinite, it begins where that did.
    [[nodiscard]] TileRect extent() const { return extent_; }
    [[nodiscard]] bool isInfinite() const { return isInfinite_; }

    [[nodiscard]] Json::Array tilesets() const;

    /// The members of Tiled's layers that hold its whole tiles, but for their ids and names. It takes several
    /// where tiles lie on each other, or are moved differently.
    [[nodiscard]] std::vector<Json::Object> tileLayersOf(const Layer& layer) const;

    /// With its flips. 0 if no tile shows just what the sprite does.
    [[nodiscard]] std::uint32_t gidOf(const Object& object) const;

    /// How far Tiled moves that tile.
    [[nodiscard]] Pixel offsetOf(const std::string& tileset) const;

private:
    [[nodiscard]] Json describeTileset(const Tileset& tileset) const;

    const Level& level_;
    const ImageNames& images_;
    Pixel grid_;
    TileRect extent_;
    bool isInfinite_ = false;
    std::map<std::string, TiledFacts::Tileset> tilesets_;
    int firstSprite_ = 1;
};

} // namespace scarp
