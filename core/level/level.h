#pragma once

#include "core/base/shared_list.h"
#include "core/level/export_settings.h"
#include "core/level/layer.h"
#include "core/level/lighting.h"
#include "core/level/machines/joint.h"
#include "core/level/material.h"
#include "core/level/objects/level_path.h"
#include "core/level/objects/object.h"
#include "core/terrain/columns.h"
#include "core/terrain/layout.h"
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

/// Which of the level's edges are walls.
enum class Borders : std::uint8_t { Open, Sides, SidesAndFloor, Closed };

[[nodiscard]] constexpr std::array<std::string_view, 4> namesOf(Borders /*tag*/) {
    return {"open", "sides", "sidesAndFloor", "closed"};
}

struct Settings {
    double pixelsPerMeter = 32;
    Point gravity = {0, 9.8}; ///< m/s², y down
    ColliderKind colliders = ColliderKind::Outline;
    double tolerance = 1; ///< pixels that an outline may stray from the true boundary
    Color sky = rgb(0x2c3d55);
    Borders borders = Borders::Open;
    std::optional<int> waterLine = {}; ///< the row at which water begins
    Color water = rgb(0x2f7fc1);
    bool buoyancy = false;   ///< bodies float in the water, and the character swims
    double waterDensity = 2; ///< kg/m²
    bool shelter = false;    ///< hard ground keeps a blast from what is behind it
    Properties properties = {};
    Lighting lighting = {};
    double waves = 0; ///< pixels by which the water's surface rises and falls

    /// The row below which things are lost.
    [[nodiscard]] std::optional<int> drowningLine() const { return buoyancy ? std::nullopt : waterLine; }

    friend bool operator==(const Settings&, const Settings&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("pixelsPerMeter", self.pixelsPerMeter, FieldInfo{.range = {1, limits::pixelsPerMeter}});
        visit("gravity", self.gravity,
              FieldInfo{.range = {-1000, 1000}, .help = "Metres a second squared, right and down"});
        visit("colliders", self.colliders);
        visit("tolerance", self.tolerance, FieldInfo{.range = {0, limits::tolerance}});
        visit("sky", self.sky);
        visit("borders", self.borders, FieldInfo{.help = "Which of the level's edges are walls"});
        visit("waterLine", self.waterLine, FieldInfo{.range = {0, limits::levelSide}});
        visit("water", self.water);
        visit("waves", self.waves,
              FieldInfo{.range = {0, limits::waves},
                        .applies = self.waterLine.has_value(),
                        .help = "Pixels by which its surface rises and falls. They are only for the eye.",
                        .omitted = self.waves == 0});
        visit("buoyancy", self.buoyancy,
              FieldInfo{.applies = self.waterLine.has_value(),
                        .help = "Bodies float and the character swims. Without it, what sinks is lost.",
                        .omitted = !self.buoyancy});
        visit("waterDensity", self.waterDensity,
              FieldInfo{.range = {0.01, 20},
                        .applies = self.waterLine && self.buoyancy,
                        .help = "Kilograms to a square metre. What is less dense floats.",
                        .omitted = self.waterDensity == 2});
        visit(
            "shelter", self.shelter,
            FieldInfo{.help = "Hard ground keeps a blast from what is behind it", .omitted = !self.shelter});
        Lighting::fields(self.lighting, visit);
        visit("properties", self.properties);
    }
};

struct AutoTile;
struct Enumeration;
struct ObjectType;
struct Prefab;
struct SpriteImage;
struct Tileset;

/// Everything that was authored, with the tiles and ground that follow from it.
///
/// A cheap value: a copy shares all terrain, and is safe to hand to another thread. Equality compares the
/// terrain, materials and objects by identity, so it answers "has anything been changed?" in constant time.
struct Level {
    static constexpr int farthestOrigin = 1 << 28;

    Layout layout;
    Settings settings;
    std::shared_ptr<const std::vector<Material>> materials;
    std::vector<Layer> layers;  ///< back to front
    SharedList<Object> objects; ///< back to front, within each layer
    int nextObject = 1; ///< the number in the next id that is made up, so that none is ever used twice
    ExportSettings exporting = {};
    Pixel origin = {}; ///< how far resizing has moved everything, so that merges and rules can line it up

    /// The file's fields that this version has no use for, or empty. Only core/io reads it, to write them
    /// back.
    std::string unknown = {};

    // Null for none. See core/level/definitions.
    std::shared_ptr<const std::vector<Tileset>> tilesets = {};
    std::shared_ptr<const std::vector<AutoTile>> autoTiles = {};
    std::shared_ptr<const std::vector<SpriteImage>> images = {};
    std::shared_ptr<const std::vector<Enumeration>> enums = {};
    std::shared_ptr<const std::vector<ObjectType>> types = {};
    std::shared_ptr<const std::vector<Prefab>> prefabs = {};

    SharedList<LevelPath> paths = {};
    SharedList<Joint> joints = {};

    std::shared_ptr<const MapSource> source = {}; ///< null unless it was imported from a map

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

/// Whether light changes its looks at all: it has a light, a sun, a material that glows, or ambient light
/// that is not white.
[[nodiscard]] bool hasLight(const Level& level);

/// A tile layer's grid. For a pixel layer, one whose cells are pixels.
[[nodiscard]] inline TileGrid gridOf(const Level& level, const Layer& layer) {
    return {level.layout, layer.hasTiles() ? layer.cell : 1};
}

/// How far parallax displaces a layer in a view that is centred on `eye`. At the level's centre, not at all.
[[nodiscard]] Point parallaxShift(const Level& level, const Layer& layer, Point eye);

/// The layer that `layer` links to, or that links to it.
[[nodiscard]] std::optional<std::size_t> findLinked(const Level& level, const Layer& layer);

/// The layer whose terrain `layer` follows, if it does.
[[nodiscard]] std::optional<std::size_t> findFollowed(const Level& level, const Layer& layer);

/// Refuses links to layers that are not there, any that do not make plain pairs, and layers that follow what
/// they cannot.
[[nodiscard]] Result<> checkLinks(const Level& level);

} // namespace scarp
