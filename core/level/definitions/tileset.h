#pragma once

#include "core/level/definitions/definition_list.h"
#include "core/level/level.h"

#include <map>
#include <span>

namespace scarp {

/// As in Tiled: the diagonal flip comes first.
struct Flips {
    bool x = false;
    bool y = false;
    bool diagonal = false;

    /// The size of a picture once it is flipped.
    [[nodiscard]] constexpr Pixel sizeOf(Pixel size) const { return diagonal ? Pixel{size.y, size.x} : size; }

    /// Which pixel of a picture shows at `at` in the flipped one, whose size is `flipped`.
    [[nodiscard]] constexpr Pixel sourceOf(Pixel at, Pixel flipped) const {
        return sizeOf({x ? flipped.x - 1 - at.x : at.x, y ? flipped.y - 1 - at.y : at.y});
    }

    friend constexpr auto operator<=>(const Flips&, const Flips&) = default;
};

enum class TileCollision : std::uint8_t { Full, None, Pixels, Shapes };

/// Shapes have no name: they stand in its place.
[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(TileCollision /*tag*/) {
    return {"full", "none", "pixels"};
}

/// What a tile does to the character in play.
enum class TileBehaviour : std::uint8_t { None, Hazard, Ladder };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(TileBehaviour /*tag*/) {
    return {"none", "hazard", "ladder"};
}

struct TileFrame {
    int tile = 0;
    int millis = 100;

    friend bool operator==(const TileFrame&, const TileFrame&) = default;
};

/// What a tile is besides its picture.
struct TileSettings {
    TileCollision collision = TileCollision::Full;
    std::vector<ObjectShape> shapes; ///< in the tile's own pixels
    bool oneWay = false;
    std::optional<MaterialId> material; ///< in place of the one that it is laid with
    TileBehaviour behaviour = TileBehaviour::None;
    double weight = 1;
    std::vector<TileFrame> frames; ///< shown in its place, one after another
    Properties properties;
    std::string unknown; ///< see Level::unknown

    friend bool operator==(const TileSettings&, const TileSettings&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("oneWay", self.oneWay,
              FieldInfo{.applies = self.collision != TileCollision::None,
                        .help = "Only stops what comes down on it"});
        visit("behaviour", self.behaviour,
              FieldInfo{.help = "A hazard sends the character back, and a ladder can be climbed",
                        .omitted = self.behaviour == TileBehaviour::None});
        visit("weight", self.weight,
              FieldInfo{.range = {0, 1000},
                        .help = "How often it is picked among variants, against the others"});
        visit("properties", self.properties);
    }
};

/// One image of a tileset that was made from a folder. It lies at the bottom left of its square of the sheet.
struct TileImage {
    std::string file;
    Pixel size;

    friend bool operator==(const TileImage&, const TileImage&) = default;
};

/// Pictures on a grid, numbered from 0, row by row.
struct Tileset {
    std::string id;
    std::string name;
    Pixel tile = {16, 16}; ///< pixels across and down
    int margin = 0;
    int spacing = 0;
    std::optional<Color> key;               ///< the colour that is transparent
    std::shared_ptr<const Texture> sheet;   ///< as it was read
    std::shared_ptr<const Image> picture;   ///< that, with the key applied: see applyKey()
    std::vector<TileImage> images;          ///< empty unless it was made from a folder
    std::map<int, TileSettings> tiles = {}; ///< those that differ from the default
    std::string uid = {};                   ///< if its id was made up: see core/level/ids.h
    std::string unknown = {};               ///< see Level::unknown

    /// At least 1. A sheet that is too narrow for a tile has no rows.
    [[nodiscard]] int columns() const { return std::max(squaresIn(picture->width, tile.x), 1); }
    [[nodiscard]] int rows() const {
        return squaresIn(picture->width, tile.x) > 0 ? squaresIn(picture->height, tile.y) : 0;
    }
    [[nodiscard]] int count() const {
        return images.empty() ? columns() * rows() : static_cast<int>(images.size());
    }

    /// A tile's square of the sheet, and the part of that which its picture takes.
    [[nodiscard]] PixelRect squareOf(int number) const;
    [[nodiscard]] PixelRect areaOf(int number) const;

    [[nodiscard]] const TileSettings& settingsOf(int number) const;

    friend bool operator==(const Tileset&, const Tileset&) = default;

    static void fields(auto& self, auto&& visit) {
        const bool isSheet = self.images.empty();
        visit("name", self.name);
        visit("tile", self.tile,
              FieldInfo{.range = {1, limits::cell},
                        .applies = isSheet,
                        .help = "A tile's width and height, in pixels"});
        visit("margin", self.margin,
              FieldInfo{.range = {0, limits::cell},
                        .applies = isSheet,
                        .help = "Pixels before the first row and column"});
        visit("spacing", self.spacing,
              FieldInfo{.range = {0, limits::cell}, .applies = isSheet, .help = "Pixels between tiles"});
        visit("key", self.key, FieldInfo{.help = "A colour that is to be transparent"});
    }

private:
    [[nodiscard]] int squaresIn(int length, int side) const {
        return std::max(length - margin + spacing, 0) / (side + spacing);
    }
};

/// Makes `picture`. Call it after a change of the sheet or the key.
void applyKey(Tileset& tileset);

/// Refuses a grid that gives no tile or too many, and settings of tiles that are not there.
[[nodiscard]] Result<> checkTileset(const Tileset& tileset);
[[nodiscard]] Result<> checkTileNumber(const Tileset& tileset, int number);

/// Whether two versions of a tileset are sheets on one grid. Then a tile keeps its place, and not its number.
[[nodiscard]] bool keepsPlaces(const Tileset& old, const Tileset& fresh);

/// For two such. None if the new sheet lacks that place.
[[nodiscard]] std::optional<int> numberInNewSheet(const Tileset& old, const Tileset& fresh, int number);

[[nodiscard]] bool isOpaque(const Tileset& tileset, int number);

/// The tile that shows in the place of `number`, so long after the start.
[[nodiscard]] int frameAt(const Tileset& tileset, int number, std::int64_t millis);

/// A place in `weights`, for a `roll` in [0, 1). If they are all zero, they count alike.
[[nodiscard]] std::size_t pickByWeight(std::span<const double> weights, double roll);

[[nodiscard]] std::span<const Tileset> tilesetsOf(const Level& level);

/// Null if there is none.
[[nodiscard]] const Tileset* tilesetNamed(const Level& level, std::string_view id);

/// Keeps the old list if the new one is equal to it. The layers are the caller's to bring up to date.
void setTilesets(Level& level, std::vector<Tileset> tilesets);

} // namespace scarp
