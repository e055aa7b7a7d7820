#pragma once

#include "core/level/definitions/tileset.h"
#include "core/level/level.h"

#include <span>

namespace scarp {

/// What a rule's pattern asks of a cell. Besides these, `a` asks for the first of the rule's `values` and `A`
/// for anything else, `b` and `B` the same of the second, and so on.
namespace symbol {
inline constexpr char anything = '?';
inline constexpr char own = '#';
inline constexpr char notOwn = '-';
inline constexpr char empty = '.';
inline constexpr char anyTerrain = '*';
inline constexpr int letters = 26;
} // namespace symbol

/// Moves every other row, or column, of a rule's modulo by a cell.
enum class Checker : std::uint8_t { None, Rows, Columns };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(Checker /*tag*/) {
    return {"none", "rows", "columns"};
}

/// Where an auto-tile's random picks and patches come from. With LDtk's, rules give the very tiles that they
/// gave there.
enum class Randomness : std::uint8_t { Scarp, Ldtk, OldLdtk };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(Randomness /*tag*/) {
    return {"scarp", "ldtk", "oldLdtk"};
}

/// How the cells of a terrain collide, unless a tile has been laid on them by hand.
enum class TerrainCollision : std::uint8_t { AsItsTiles, Full, OneWay, None };

[[nodiscard]] constexpr std::array<std::string_view, 4> namesOf(TerrainCollision /*tag*/) {
    return {"asItsTiles", "full", "oneWay", "none"};
}

/// Lays a tile wherever the terrain round a cell fits a pattern.
struct TileRule {
    /// For `outside`: no pattern that looks past the level's edge fits.
    static constexpr std::string_view nothingOutside = "!";

    std::string name;
    bool enabled = true;
    std::vector<std::string> pattern = {"#"}; ///< an odd square of symbols, centred on the cell
    std::vector<std::string> values;          ///< the ids of the terrains that its letters stand for
    std::string outside; ///< the symbol of what lies past the level's edge; empty for the auto-tile's choice
    std::vector<int> tiles; ///< one is picked, by weight. With none, the rule only stops others
    bool stop = true;
    bool opaqueStops = false;
    bool mirrorX = false;
    bool mirrorY = false;
    double chance = 1;
    double noise = 0;
    double noiseCover = 0.5;
    int octaves = 2;
    int seed = 0;
    int noiseSeed = 0;
    Pixel modulo = {1, 1};
    Pixel moduloOffset;
    Checker checker = Checker::None;
    Pixel stamp = {1, 1};
    std::vector<int>
        gaps; ///< rising: the parts of its stamps that are left out, counted row by row and stamp after stamp
    Point pivot;
    Pixel offset;
    Pixel jitter;
    double opacity = 1;
    std::string unknown; ///< see Level::unknown

    friend bool operator==(const TileRule&, const TileRule&) = default;

    static void fields(auto& self, auto&& visit) {
        const bool hasModulo = self.modulo != Pixel{1, 1};
        visit("name", self.name);
        visit("enabled", self.enabled);
        visit("outside", self.outside);
        visit("stop", self.stop, FieldInfo{.help = "Where it fits, the rules below it are not tried"});
        visit("opaqueStops", self.opaqueStops,
              FieldInfo{.applies = !self.stop,
                        .help = "It stops them after all where its tile is wholly opaque"});
        visit("mirrorX", self.mirrorX,
              FieldInfo{.help = "Also tries the pattern from right to left, and then flips the tile"});
        visit("mirrorY", self.mirrorY,
              FieldInfo{.help = "Also tries the pattern upside down, and then flips the tile"});
        visit("chance", self.chance,
              FieldInfo{.range = {0, 1}, .help = "In what share of the places that fit it applies"});
        visit("noise", self.noise,
              FieldInfo{.range = {0, 1000},
                        .help = "Keeps it to patches of about this many cells across; 0 for everywhere"});
        visit("noiseCover", self.noiseCover,
              FieldInfo{.range = {0, 1},
                        .applies = self.noise > 0,
                        .help = "From 0 for no patches to 1 for no gaps"});
        visit("octaves", self.octaves,
              FieldInfo{
                  .range = {1, 6}, .applies = self.noise > 0, .help = "More make the patches more ragged"});
        visit("seed", self.seed,
              FieldInfo{.range = {0, limits::seed}, .help = "Another number gives other picks"});
        visit("noiseSeed", self.noiseSeed,
              FieldInfo{.range = {0, limits::seed},
                        .applies = self.noise > 0,
                        .help = "Another number gives other patches"});
        visit("modulo", self.modulo,
              FieldInfo{.range = {1, 1000}, .help = "Only every so many columns and rows"});
        visit("moduloOffset", self.moduloOffset,
              FieldInfo{.range = {0, 1000}, .applies = hasModulo, .help = "The first such column and row"});
        visit("checker", self.checker,
              FieldInfo{.applies = hasModulo, .help = "Moves every other row, or column, by a cell"});
        visit("stamp", self.stamp,
              FieldInfo{.range = {1, limits::stamp},
                        .help = "Lays a block of the sheet, this many tiles across and down"});
        visit("pivot", self.pivot,
              FieldInfo{.range = {0, 1},
                        .applies = self.stamp != Pixel{1, 1},
                        .help = "Which part of the stamp lies on the cell: 0, 0 is its top left, and 1, 1 "
                                "its bottom right"});
        visit("offset", self.offset,
              FieldInfo{.range = {-limits::tileOffset, limits::tileOffset},
                        .help = "Moves the tile by so many pixels"});
        visit("jitter", self.jitter,
              FieldInfo{.range = {0, limits::tileOffset},
                        .help = "Moves it at random, by up to so many pixels each way"});
        visit("opacity", self.opacity, FieldInfo{.range = {0, 1}});
    }
};

/// A terrain that cells can be painted with, and the rules that tile it. Or else more rules for another's
/// terrain.
struct AutoTile {
    std::string id;
    std::string name;
    std::string tileset;  ///< an id; it may be empty while no rule has a tile
    std::string terrain;  ///< the id of the auto-tile whose cells are `own` to the rules; empty for itself
    std::string countsAs; ///< the id of a terrain that rules also take this one for, or empty
    TerrainCollision collision = TerrainCollision::AsItsTiles;
    TileBehaviour behaviour = TileBehaviour::None;
    Randomness randomness = Randomness::Scarp;
    bool joinsEdges = false;
    int seed = 0;
    std::vector<TileRule> rules; ///< tried in this order; an earlier one's tile lies on top
    std::string uid = {};        ///< if its id was made up: see core/level/ids.h
    std::string unknown = {};    ///< see Level::unknown

    [[nodiscard]] bool isTerrain() const { return terrain.empty(); }

    friend bool operator==(const AutoTile&, const AutoTile&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("tileset", self.tileset);
        visit("terrain", self.terrain);
        visit("countsAs", self.countsAs, FieldInfo{.omitted = self.countsAs.empty()});
        visit("collision", self.collision,
              FieldInfo{.applies = self.isTerrain(),
                        .help = "Of the cells that are painted with it",
                        .omitted = self.collision == TerrainCollision::AsItsTiles});
        visit("behaviour", self.behaviour,
              FieldInfo{.applies = self.isTerrain(),
                        .help = "A hazard sends the character back, and a ladder can be climbed",
                        .omitted = self.behaviour == TileBehaviour::None});
        visit("randomness", self.randomness,
              FieldInfo{.help = "LDtk's picks the very tiles that LDtk did",
                        .omitted = self.randomness == Randomness::Scarp});
        visit(
            "joinsEdges", self.joinsEdges,
            FieldInfo{.help = "The terrain goes on past the level's edges, so it gets no edge tiles there"});
        visit("seed", self.seed, FieldInfo{.range = {0, 1e6}, .help = "Another number gives other variants"});
    }
};

/// Whether a change from one to the other shows in cells of its terrain, whatever rules their layer runs.
[[nodiscard]] inline bool changesItsCells(const AutoTile& before, const AutoTile& after) {
    return before.collision != after.collision || before.countsAs != after.countsAs;
}

/// Refuses a malformed pattern, and terrains and tiles that the level lacks.
[[nodiscard]] Result<> checkAutoTile(const Level& level, const AutoTile& autoTile);

/// Refuses an id that is not of an auto-tile that can be painted.
[[nodiscard]] Result<> checkTerrain(const Level& level, std::string_view id);

[[nodiscard]] std::span<const AutoTile> autoTilesOf(const Level& level);

/// Null if there is none.
[[nodiscard]] const AutoTile* autoTileNamed(const Level& level, std::string_view id);

/// The id of the terrain that is laid along with a material, or nothing. That is one with the material's id
/// and no tileset, as each value of an IntGrid has.
[[nodiscard]] std::string terrainOfMaterial(const Level& level, MaterialId material);

/// Keeps the old list if the new one is equal to it. The layers are the caller's to bring up to date.
void setAutoTiles(Level& level, std::vector<AutoTile> autoTiles);

} // namespace scarp
