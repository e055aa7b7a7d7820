#pragma once

#include "core/level/fields.h"
#include "core/level/objects/property.h"
#include "core/level/source.h"
#include "core/terrain/chunk.h"
#include "core/terrain/paint.h"

namespace scarp {

enum class LayerKind : std::uint8_t { Pixels, Tiles };

[[nodiscard]] constexpr std::array<std::string_view, 2> namesOf(LayerKind /*tag*/) {
    return {"pixels", "tiles"};
}

/// A set of the 16 collision categories, one a bit.
struct Categories {
    std::uint16_t bits = 0;

    friend bool operator==(Categories, Categories) = default;
};

/// What a solid layer stops. As in Box2D, two things collide if each one's mask has a category of the other.
struct Filter {
    Categories category = {1};
    Categories mask = {0xffff};
    bool oneWay = false; ///< it only stops what comes down on it

    friend bool operator==(const Filter&, const Filter&) = default;
};

/// What a blast does to a tile layer.
enum class Damage : std::uint8_t { Cells, Pixels };

[[nodiscard]] constexpr std::array<std::string_view, 2> namesOf(Damage /*tag*/) {
    return {"cells", "pixels"};
}

/// Which tile is on top where tiles reach out of their cells. But for the first, these are Tiled's render
/// orders.
enum class TileOrder : std::uint8_t { LargeOnTop, RightDown, RightUp, LeftDown, LeftUp };

[[nodiscard]] constexpr std::array<std::string_view, 5> namesOf(TileOrder /*tag*/) {
    return {"largeOnTop", "rightDown", "rightUp", "leftDown", "leftUp"};
}

struct CellBlock;
using CellGrid = SharedGrid<CellBlock>;

/// The cells of a tile layer that holds more than blocks and slopes: see core/level/tile_map.
struct TileMap {
    // A place in `parts` is a sum of these.
    static constexpr std::size_t rough = 1; ///< not a whole block or slope
    static constexpr std::size_t oneWay = 2;

    CellGrid cells;
    ChunkGrid holes; ///< the pixels that have been chipped out of the cells

    // Derived, as the layer's own chunks are.
    std::array<ChunkGrid, 4> parts = {}; ///< those chunks, by how they collide
    int overhang = 0;                    ///< no tile reaches further than this many pixels out of its cell

    friend bool operator==(const TileMap&, const TileMap&) = default;
};

struct Layer {
    std::string id; ///< what scripts and exports call it
    std::string name;
    LayerKind kind = LayerKind::Pixels;
    int cell = 16;                 ///< of a tile layer: pixels along a tile's side
    Damage damage = Damage::Cells; ///< of a tile layer
    std::string follows; ///< the id of the tile layer whose terrain its rules look at, or empty for its own
    std::vector<std::string> autoTiles; ///< the ids of those whose rules it runs, from back to front
    int seed = 0;                       ///< for those rules
    int noiseSeed = 0;                  ///< for their patches
    TileOrder tileOrder = TileOrder::LargeOnTop;
    Color tint = rgb(0xffffff); ///< of its tiles
    bool visible = true;
    bool solid = true;        ///< false for scenery, which has no colliders
    bool locked = false;      ///< against edits of its terrain and paint
    bool destructible = true; ///< by a game's blasts
    bool debris = true;       ///< in play, what is cut loose falls; otherwise it holds up what touches it
    Filter filter;
    double opacity = 1;
    double brightness = 1;
    Point parallax = {1, 1}; ///< of scenery: how far it moves for each pixel that the ground does
    std::string link;        ///< the id of a layer that takes the same edits, or empty
    Properties properties;
    std::shared_ptr<const LayerSource> source; ///< null unless it was imported
    ChunkGrid chunks; ///< on a tile layer, derived from `map`, or else whole tiles: see core/terrain/tiles.h
    std::optional<TileMap> map;
    PaintGrid paint;
    ChunkGrid craters = {};   ///< see core/level/edit/craters.h
    std::string uid = {};     ///< if its id was made up: see core/level/ids.h
    std::string unknown = {}; ///< see Level::unknown

    [[nodiscard]] bool hasTiles() const { return kind == LayerKind::Tiles; }

    friend bool operator==(const Layer&, const Layer&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("kind", self.kind);
        if (self.hasTiles()) {
            visit("cell", self.cell,
                  FieldInfo{
                      .range = {1, limits::cell},
                      .help = "Pixels along a tile's side. What is on the layer becomes the nearest tiles."});
            visit("damage", self.damage,
                  FieldInfo{.applies = self.destructible,
                            .help = "A blast takes whole cells, or chips the tiles pixel by pixel"});
            visit("follows", self.follows);
            visit("seed", self.seed,
                  FieldInfo{.range = {0, limits::seed},
                            .applies = !self.autoTiles.empty(),
                            .help = "Another number gives other variants on this layer",
                            .omitted = self.seed == 0});
            visit("noiseSeed", self.noiseSeed,
                  FieldInfo{.range = {0, limits::seed},
                            .applies = !self.autoTiles.empty(),
                            .help = "Another number gives other patches on this layer",
                            .omitted = self.noiseSeed == 0});
            visit("tileOrder", self.tileOrder,
                  FieldInfo{.applies = self.map && self.map->overhang > 0,
                            .help = "Which tiles are on top where they reach out of their cells",
                            .omitted = self.tileOrder == TileOrder::LargeOnTop});
            visit("tint", self.tint,
                  FieldInfo{.applies = self.map.has_value(),
                            .help = "Its tiles' colours are multiplied by this",
                            .omitted = self.tint == rgb(0xffffff)});
        }
        visit("visible", self.visible);
        visit("solid", self.solid, FieldInfo{.help = "Whether it has colliders, or is only scenery"});
        visit("locked", self.locked);
        visit("destructible", self.destructible,
              FieldInfo{.help = "Whether blasts dig into it. The editor's own tools always do."});
        visit(
            "debris", self.debris,
            FieldInfo{
                .applies = self.solid,
                .help =
                    "In play, what is cut loose falls. Without it, the layer holds up whatever touches it."});
        visit("oneWay", self.filter.oneWay,
              FieldInfo{.applies = self.solid, .help = "Only stops what comes down on it"});
        visit("category", self.filter.category,
              FieldInfo{.applies = self.solid, .help = "The collision categories that this layer is in"});
        visit("mask", self.filter.mask,
              FieldInfo{.applies = self.solid, .help = "The collision categories that this layer stops"});
        visit("opacity", self.opacity, FieldInfo{.range = {0, 1}});
        visit("brightness", self.brightness, FieldInfo{.range = {0, 2}});
        visit("parallax", self.parallax,
              FieldInfo{.range = {0, 4},
                        .applies = !self.solid,
                        .help = "How fast it scrolls, across and down: below 1 is far away, and above 1 is "
                                "close. Pan to see it."});
        visit("link", self.link);
        visit("properties", self.properties);
    }
};

} // namespace scarp
