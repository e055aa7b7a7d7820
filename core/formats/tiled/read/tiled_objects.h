#pragma once

#include "core/formats/tiled/read/tiled_tilesets.h"

namespace scarp {

/// An object of a Tiled map, with all that it inherits from its template and its tile.
struct TiledObject {
    int number = 0;
    std::string name;
    std::string type;
    std::optional<std::string> text; ///< of a text object
    std::string templateName;        ///< without its folder and extension
    bool visible = true;
    double opacity = 1;
    TiledShape shape;
    Gid gid;
    const TiledTile* tile = nullptr;
    Properties properties;

    /// From its tile's own pixels. `layer` places the layer that it is in.
    [[nodiscard]] Placement tilePlacement(const Placement& layer) const;

    /// Whether Scarp's own export wrote it, and so has said all that there is to say.
    [[nodiscard]] bool isFromScarp() const;

    [[nodiscard]] int spawnScore() const { return isFromScarp() ? 0 : spawnScoreOf(name, type, properties); }

    /// A zone, since nothing in Tiled says that it should block; or a spawn point, if it is named like one.
    /// A tile with no class or property is a decoration, if it has no name or is on a layer of scenery.
    [[nodiscard]] Object toObject(Point offset, bool isOnScenery, LevelDraft& draft) const;

    /// For a polyline.
    [[nodiscard]] LevelPath toPath(Point offset, LevelDraft& draft) const;

    /// Whether a sprite can show its tile as Tiled does.
    [[nodiscard]] bool suitsSprite() const;

    /// `sprite` has only its picture. With `byHitbox`, the object takes the box of the tile's collision
    /// shapes.
    void addSprite(Sprite sprite, Point offset, bool byHitbox, Object& object) const;

    /// After that, moves a light of Scarp's from the middle of its tile to where it shone from.
    void placeLight(Point offset, LevelDraft& draft, Object& light) const;
};

/// `folder` is the map's.
[[nodiscard]] Result<TiledObject> readTiledObject(const JsonReader& reader, const Path& folder,
                                                  const TiledLibrary::Numbering& numbering,
                                                  TiledLibrary& library, LevelDraft& draft);

} // namespace scarp
