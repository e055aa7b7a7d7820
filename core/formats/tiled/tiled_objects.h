#pragma once

#include "core/formats/tiled/tiled_tilesets.h"

namespace scarp {

/// An object of a Tiled map, with all that it inherits from its template and its tile.
struct TiledObject {
    int number = 0;
    std::string name;
    std::string type;
    std::optional<std::string> text; ///< of a text object
    bool visible = true;
    TiledShape shape;
    Gid gid;
    const TiledTile* tile = nullptr;
    Properties properties;

    /// From its tile's own pixels. `layer` places the layer that it is in.
    [[nodiscard]] Placement tilePlacement(const Placement& layer) const;

    /// A zone, since nothing in Tiled says that it should block; or a spawn point, if it is named like one.
    [[nodiscard]] Object toObject(Point offset, LevelDraft& draft) const;
};

/// `folder` is the map's.
[[nodiscard]] Result<TiledObject> readTiledObject(const JsonReader& reader, const Path& folder,
                                                  const TiledLibrary::Numbering& numbering,
                                                  TiledLibrary& library, LevelDraft& draft);

} // namespace scarp
