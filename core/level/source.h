#pragma once

#include "core/base/drawing/image.h"
#include "core/terrain/chunk.h"
#include "core/terrain/paint.h"

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace scarp {

/// An image file that part of a level was made from. The level holds the pixels; this is only for reloading.
struct SourceFile {
    std::string path;           ///< absolute; empty for none
    std::uint32_t checksum = 0; ///< of the bytes that were read

    friend bool operator==(const SourceFile&, const SourceFile&) = default;
};

/// What the pixels of one colour become.
struct ColorChoice {
    static constexpr std::string_view air = "air";

    Color color;
    std::string material; ///< an id, or `air`

    friend bool operator==(const ColorChoice&, const ColorChoice&) = default;
};

/// Which pixels of an image are solid. docs/importing-images.md has the rules in full.
struct SolidRule {
    std::optional<int> alphaThreshold; ///< solid above this; 127 by default
    std::optional<Color> key;          ///< the colour of air
    bool invert = false;
    std::vector<ColorChoice> materials = {};

    friend bool operator==(const SolidRule&, const SolidRule&) = default;
};

/// How a layer was imported.
struct LayerSource {
    SourceFile art;
    SourceFile mask;
    SolidRule rule;
    PixelRect area; ///< where the image lies in the level
    std::map<std::string, std::string> substitutes =
        {}; ///< for materials that have been deleted since; by id

    // For core/level/edit/source_edits.h: the layer at some moment, and where it had been edited by then.
    ChunkGrid chunks = {};
    PaintGrid paint = {};
    ChunkGrid edits = {};
};

/// What a layer, value, tile or class of another editor's map does in play.
enum class ImportRole : std::uint8_t {
    Solid,
    OneWay,
    Ladder,
    Hazard,
    Passable,
    Actor,
    ByTiles, ///< of a layer: each tile has its own
};

[[nodiscard]] constexpr std::array<std::string_view, 7> namesOf(ImportRole /*tag*/) {
    return {"solid", "oneWay", "ladder", "hazard", "passable", "actor", "byTiles"};
}

[[nodiscard]] constexpr bool isGround(ImportRole role) {
    return role == ImportRole::Solid || role == ImportRole::OneWay;
}

/// What collides of a solid tile that has no shapes.
enum class BareTiles : std::uint8_t { Full, Pixels };

[[nodiscard]] constexpr std::array<std::string_view, 2> namesOf(BareTiles /*tag*/) {
    return {"full", "pixels"};
}

/// What the user has said of a map, in place of the importer's guesses.
struct MapChoices {
    std::optional<std::string> level = {};              ///< which of a project's levels
    std::optional<std::vector<std::string>> solid = {}; ///< the layers or values that collide, and no others
    std::map<std::string, ImportRole> roles = {};       ///< by name. These come before `solid`
    std::optional<BareTiles> tileShapes = {};
    std::string levelUid = {}; ///< by which a reload finds that level if it has been renamed

    friend bool operator==(const MapChoices&, const MapChoices&) = default;
};

/// What a Tiled map has and a level lacks, so that an export can give it back.
struct TiledFacts {
    struct Tileset {
        int firstGid = 1;
        Pixel offset;
    };

    Pixel grid;                              ///< the size of a cell
    std::optional<Pixel> corner;             ///< of an infinite map: the cell at which the level begins
    std::map<std::string, Tileset> tilesets; ///< by id
    std::map<std::string, std::vector<int>> objectLayers = {}; ///< their objects' numbers, by name
};

/// The map of another editor that a level was imported from.
struct MapSource {
    std::vector<SourceFile>
        files; ///< the map, and then all else that was read. One that was missing has the checksum 0
    MapChoices choices;
    std::optional<TiledFacts> tiled;

    /// Gives the level as it was imported, by which a reload tells what either editor has changed since. It
    /// is text that only core/formats/common/map_record.h reads, and is made when a save first asks for it.
    std::function<std::string()> record;
};

/// An image that tiles over a material.
struct Texture {
    Image image;
    SourceFile source;
};

} // namespace scarp
