#pragma once

#include "core/base/shared_list.h"
#include "core/level/export_settings.h"
#include "core/level/material.h"
#include "core/level/objects/object.h"
#include "core/terrain/chunk.h"
#include "core/terrain/columns.h"
#include "core/terrain/layout.h"
#include "core/terrain/paint.h"
#include "core/terrain/tiles.h"

namespace scarp {

/// How solid pixels become collision shapes. docs/colliders.md compares them.
enum class ColliderKind : std::uint8_t { Outline, Convex, Merged, Quadtree, Cells };

[[nodiscard]] constexpr std::array<std::string_view, 5> namesOf(ColliderKind /*tag*/) {
    return {"outline", "convex", "merged", "quadtree", "cells"};
}

inline constexpr std::array colliderKinds = {ColliderKind::Outline, ColliderKind::Convex,
                                             ColliderKind::Merged, ColliderKind::Quadtree,
                                             ColliderKind::Cells};

enum class LayerKind : std::uint8_t { Pixels, Tiles };

[[nodiscard]] constexpr std::array<std::string_view, 2> namesOf(LayerKind /*tag*/) {
    return {"pixels", "tiles"};
}

/// Which of the level's edges are walls.
enum class Borders : std::uint8_t { Open, Sides, SidesAndFloor, Closed };

[[nodiscard]] constexpr std::array<std::string_view, 4> namesOf(Borders /*tag*/) {
    return {"open", "sides", "sidesAndFloor", "closed"};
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

struct Settings {
    double pixelsPerMeter = 32;
    Point gravity = {0, 9.8}; ///< m/s², y down
    ColliderKind colliders = ColliderKind::Outline;
    double tolerance = 1; ///< pixels that an outline may stray from the true boundary
    Color sky = rgb(0x2c3d55);
    Borders borders = Borders::Open;
    std::optional<int> waterLine = {}; ///< the row at which water begins
    Color water = rgb(0x2f7fc1);
    Properties properties = {};

    friend bool operator==(const Settings&, const Settings&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("pixelsPerMeter", self.pixelsPerMeter, Between{1, limits::pixelsPerMeter});
        visit("gravity", self.gravity, Between{-1000, 1000});
        visit("colliders", self.colliders);
        visit("tolerance", self.tolerance, Between{0, limits::tolerance});
        visit("sky", self.sky);
        visit("borders", self.borders);
        visit("waterLine", self.waterLine, Between{0, limits::levelSide});
        visit("water", self.water);
        visit("properties", self.properties);
    }
};

struct Layer {
    std::string id; ///< what scripts and exports call it
    std::string name;
    LayerKind kind = LayerKind::Pixels;
    int cell = 16; ///< of a tile layer: pixels along a tile's side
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
    ChunkGrid chunks; ///< on a tile layer, whole tiles only: see core/terrain/tiles.h
    PaintGrid paint;
    std::string unknown = {}; ///< see Level::unknown

    [[nodiscard]] bool hasTiles() const { return kind == LayerKind::Tiles; }

    friend bool operator==(const Layer&, const Layer&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("kind", self.kind);
        if (self.hasTiles()) {
            visit("cell", self.cell, Between{1, limits::cell});
        }
        visit("visible", self.visible);
        visit("solid", self.solid);
        visit("locked", self.locked);
        visit("destructible", self.destructible);
        visit("debris", self.debris);
        visit("oneWay", self.filter.oneWay);
        visit("category", self.filter.category);
        visit("mask", self.filter.mask);
        visit("opacity", self.opacity, Between{0, 1});
        visit("brightness", self.brightness, Between{0, 2});
        visit("parallax", self.parallax, Between{0, 4});
        visit("link", self.link);
        visit("properties", self.properties);
    }
};

/// Everything that was authored, and nothing derived from it.
///
/// A cheap value: a copy shares all terrain, and is safe to hand to another thread. Equality compares the
/// terrain, materials and objects by identity, so it answers "has anything been changed?" in constant time.
struct Level {
    Layout layout;
    Settings settings;
    std::shared_ptr<const std::vector<Material>> materials;
    std::vector<Layer> layers;  ///< back to front
    SharedList<Object> objects; ///< back to front, and in front of all layers
    int nextObject = 1; ///< the number in the next id that is made up, so that none is ever used twice
    ExportSettings exporting = {};

    /// The file's fields that this version has no use for, or empty. Only core/io reads it, to write them
    /// back.
    std::string unknown = {};

    friend bool operator==(const Level&, const Level&) = default;
};

/// Refuses sizes outside the limits.
[[nodiscard]] Result<> checkLayout(const Layout& layout);

/// A level with the default materials and one empty, solid layer with the id "terrain".
[[nodiscard]] Result<Level> newLevel(const Layout& layout);

[[nodiscard]] Layer newLayer(const Layout& layout, std::string id, std::string name);

/// Keeps the old list if the new one is equal to it.
void setMaterials(Level& level, std::vector<Material> materials);

/// A layer's index, or an error that suggests the nearest id.
[[nodiscard]] Result<std::size_t> findLayer(const Level& level, std::string_view id);
[[nodiscard]] Result<MaterialId> findMaterial(const Level& level, std::string_view id);
[[nodiscard]] Result<std::size_t> findObject(const Level& level, std::string_view id);

/// A tile layer's grid. For a pixel layer, one whose cells are pixels.
[[nodiscard]] inline TileGrid gridOf(const Level& level, const Layer& layer) {
    return {level.layout, layer.hasTiles() ? layer.cell : 1};
}

/// How far parallax displaces a layer in a view that is centred on `eye`. At the level's centre, not at all.
[[nodiscard]] Point parallaxShift(const Level& level, const Layer& layer, Point eye);

/// The layer that `layer` links to, or that links to it.
[[nodiscard]] std::optional<std::size_t> findLinked(const Level& level, const Layer& layer);

/// Refuses links to layers that are not there, and any that do not make plain pairs.
[[nodiscard]] Result<> checkLinks(const Level& level);

} // namespace scarp
