#pragma once

#include "core/formats/tiled/tiled_cells.h"
#include "core/formats/tiled/tiled_properties.h"
#include "core/formats/tiled/tiled_shape.h"

#include <deque>

namespace scarp {

/// One tile of a tileset, with its image read.
struct TiledTile {
    const Image* image = nullptr; ///< null if it has none
    PixelRect source;
    Point offset;
    Point anchor = {0, 1}; ///< as an object: where in it its position is, as a fraction of its size
    bool fitsGrid = false; ///< it is stretched over its cell
    std::vector<TiledShape> shapes;
    std::string type;
    Properties properties;

    [[nodiscard]] Point size() const { return toPoint({source.width(), source.height()}); }

    /// From its own pixels into a box from the origin to `box`, flipped as `gid` says, and then offset.
    [[nodiscard]] Placement fitted(Gid gid, Point box) const;
};

/// The tilesets and templates that a map names. Each file is read once, and an image only when a tile needs
/// it.
class TiledLibrary {
public:
    /// How a map or a template numbers tiles: by the first number of each tileset.
    using Numbering = std::map<int, std::size_t>;

    struct Template {
        JsonReader object;
        Numbering numbering;
        std::string file;
    };

    explicit TiledLibrary(LevelDraft& draft) : draft_(draft) {}

    [[nodiscard]] Result<Numbering> addTilesets(const std::vector<JsonReader>& entries, const Path& folder);
    [[nodiscard]] Result<const Template*> findTemplate(const Path& folder, const std::string& name);

    /// Null, with a notice, if no tileset has it.
    [[nodiscard]] Result<const TiledTile*> find(const Numbering& numbering, Gid gid);

private:
    struct Tileset {
        JsonReader reader;
        Path folder;
        std::string name;                  // for messages
        std::map<int, JsonReader> details; // of tiles, by their numbers in it
        std::map<int, std::optional<TiledTile>> tiles;
    };

    [[nodiscard]] Result<JsonReader> load(const Path& file);
    [[nodiscard]] Result<std::size_t> addTileset(const JsonReader& reader, const Path& folder,
                                                 const std::string& name);
    [[nodiscard]] Result<std::optional<TiledTile>> makeTile(const Tileset& tileset, int number);

    LevelDraft& draft_;
    std::deque<Json> documents_;
    std::deque<Tileset> tilesets_;
    std::map<Path, std::size_t> tilesetFiles_;
    std::map<Path, Template> templates_;
};

/// Notes what parseTiledDocument() has found to be beyond it.
void reportUnsupported(const JsonReader& document, LevelDraft& draft);

} // namespace scarp
