#pragma once

#include "core/formats/tiled/read/tiled_cells.h"
#include "core/formats/tiled/read/tiled_properties.h"
#include "core/formats/tiled/read/tiled_shape.h"

#include <deque>

namespace scarp {

/// A part of an image.
struct TiledPicture {
    std::shared_ptr<const Texture> texture; ///< null for none
    PixelRect area;
};

/// One tile of a tileset, with its image read.
struct TiledTile {
    std::size_t tileset = 0; ///< in the library
    int number = 0;          ///< in that
    TiledPicture picture;    ///< that it shows first
    Point offset;
    Point anchor = {0, 1};    ///< as an object: where in it its position is, as a fraction of its size
    bool fitsGrid = false;    ///< it is stretched over its cell
    bool keepsAspect = false; ///< when it is stretched
    std::vector<TiledShape> shapes;
    std::string type;
    Properties properties;

    std::optional<RoleGuess> mark;  ///< by its class and properties, or by what the user has said of it
    std::optional<ImportRole> role; ///< that, or solid if it has shapes

    [[nodiscard]] Point size() const { return toPoint({picture.area.width(), picture.area.height()}); }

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

    /// A tileset's own description.
    struct Source {
        JsonReader reader;
        Path folder;
        std::string name;                            ///< for messages
        std::string key;                             ///< that no other tileset of a world has
        std::map<int, JsonReader> details;           ///< of tiles, by their numbers in it
        std::shared_ptr<const Texture> standIn = {}; ///< for the image of one that is missing

        [[nodiscard]] bool isSheet() const;
    };

    explicit TiledLibrary(LevelDraft& draft) : draft_(draft) {}

    /// For a tileset that is missing: it has tiles of that size, up to that number of the map's.
    void expect(Pixel tile, int highestNumber);

    [[nodiscard]] Result<Numbering> addTilesets(const std::vector<JsonReader>& entries, const Path& folder);

    /// Null, with a notice, if it cannot be read.
    [[nodiscard]] Result<const Template*> findTemplate(const Path& folder, const std::string& name);

    /// Null, with a notice, if no tileset has it.
    [[nodiscard]] Result<const TiledTile*> find(const Numbering& numbering, Gid gid);

    /// Null if it has no picture.
    [[nodiscard]] Result<const TiledTile*> tileOf(std::size_t tileset, int number);

    /// The tile's own, even if it is animated.
    [[nodiscard]] Result<TiledPicture> pictureOf(const Source& tileset, int number);

    [[nodiscard]] const Source& sourceOf(std::size_t tileset) const { return tilesets_[tileset]; }

private:
    [[nodiscard]] Result<JsonReader> load(const Path& file);
    [[nodiscard]] Result<std::size_t> addTileset(const JsonReader& reader, const Path& folder,
                                                 const std::string& name, const std::string& key);
    [[nodiscard]] Result<std::optional<TiledTile>> makeTile(std::size_t index, int number);
    [[nodiscard]] Result<> readDetails(const Source& tileset, const JsonReader& details, TiledTile& tile);
    [[nodiscard]] Result<std::size_t> addStandIn(const std::string& name, int first, const Error& cause);

    LevelDraft& draft_;
    std::deque<Json> documents_;
    std::deque<Source> tilesets_;
    std::map<std::pair<std::size_t, int>, std::optional<TiledTile>> tiles_;
    Pixel expectedTile_ = {16, 16};
    int highestNumber_ = 0;
    std::map<Path, std::size_t> tilesetFiles_;
    std::map<Path, Template> templates_;
};

/// The image of a tileset, a tile or an image layer. Null if it has none.
[[nodiscard]] Result<std::shared_ptr<const Texture>> loadTiledImage(const JsonReader& owner,
                                                                    const Path& folder, LevelDraft& draft);

/// Notes what parseTiledDocument() has found to be beyond it.
void reportUnsupported(const JsonReader& document, LevelDraft& draft);

} // namespace scarp
