#include "core/formats/godot/godot_scene.h"

#include "core/formats/common/tile_areas.h"
#include "core/formats/godot/godot_bodies.h"
#include "core/formats/godot/godot_joints.h"
#include "core/formats/godot/godot_lights.h"
#include "core/formats/godot/godot_motion.h"
#include "core/formats/godot/godot_sprites.h"
#include "core/formats/godot/godot_tiles.h"
#include "core/formats/godot/godot_values.h"
#include "core/formats/godot/tscn.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/tileset.h"
#include "core/sdf/hull.h"

#include <set>

namespace scarp {
namespace {

std::string describeTypes(const Level& level) {
    GodotMembers types;
    for (const ObjectType& type : typesOf(level)) {
        types.emplace_back(type.id, godotDictionary(GodotMembers{
                                        {"name", TscnWriter::text(type.name)},
                                        {"properties", godotDictionary(type.defaults.properties)}}));
    }
    return godotDictionary(types);
}

std::string describeEnums(const Level& level) {
    GodotMembers enums;
    for (const Enumeration& enumeration : enumsOf(level)) {
        std::vector<std::string> values;
        std::ranges::transform(enumeration.values, std::back_inserter(values), TscnWriter::text);
        enums.emplace_back(enumeration.id, godotArray(values));
    }
    return godotDictionary(enums);
}

/// By its terrain, or by one of its tiles.
bool cellHasBehaviour(const Level& level, const MapCell& cell, TileBehaviour behaviour) {
    const AutoTile* terrain = autoTileNamed(level, cell.terrain);
    return (terrain != nullptr && terrain->behaviour == behaviour) ||
           std::ranges::any_of(cell.tiles, [&](const PlacedTile& tile) {
               return tilesetNamed(level, tile.tileset)->settingsOf(tile.tile).behaviour == behaviour;
           });
}

class SceneWriter {
public:
    SceneWriter(const Level& level, const BakedColliders& ground, const ImageNames& images,
                std::string_view name)
        : level_(level), images_(images), scene_(level.exporting.format == ExportFormat::Godot4),
          physics_(level, ground, scene_), sprites_(level, images, scene_), lights_(level, scene_) {
        const Settings& settings = level.settings;
        scene_.addNode(name, "Node2D", "");
        if (scene_.isGodot4()) {
            scene_.keepSharp();
        }
        setMetadata({{"size", TscnWriter::vector(toPoint({level.layout.width, level.layout.height}))},
                     {"pixelsPerMeter", TscnWriter::real(settings.pixelsPerMeter)},
                     {"gravity", TscnWriter::vector(settings.gravity * settings.pixelsPerMeter)},
                     {"sky", TscnWriter::color(settings.sky)},
                     {"waterLine", settings.waterLine ? std::to_string(*settings.waterLine) : "null"},
                     {"waves", TscnWriter::real(settings.waves)},
                     {"buoyancy", fmt::format("{}", settings.buoyancy)},
                     {"waterDensity", TscnWriter::real(settings.waterDensity)},
                     {"shelter", fmt::format("{}", settings.shelter)},
                     {"properties", godotDictionary(settings.properties)},
                     {"types", describeTypes(level)},
                     {"enums", describeEnums(level)}});
    }

    void addArt() {
        const std::string parent = scene_.addNode("Art", "Node2D", ".");
        GodotTileWriter tiles(level_, images_, scene_);
        for (std::size_t i = 0; i < level_.layers.size(); ++i) {
            const Layer& layer = level_.layers[i];
            const auto describe = [&] {
                scene_.set("visible", layer.visible ? "true" : "false");
                scene_.set("modulate", TscnWriter::fade(layer.opacity));
                setDepth(i);
                setMetadata({{"id", TscnWriter::text(layer.id)},
                             {"name", TscnWriter::text(layer.name)},
                             {"parallax", TscnWriter::vector(layer.solid ? Point{1, 1} : layer.parallax)},
                             {"properties", godotDictionary(layer.properties)}});
            };
            if (layer.map && scene_.isGodot4()) {
                layerNodes_.push_back(tiles.addLayer(layer, parent, describe));
                continue;
            }
            layerNodes_.push_back(scene_.addNode(layer.id, scene_.byVersion("Sprite", "Sprite2D"), parent));
            scene_.set("texture", scene_.addTexture(images_.layers[i]));
            scene_.set("centered", "false");
            scene_.keepSharp();
            describe();
        }
    }

    void addGround() { physics_.addGround(); }

    /// The cells that are ladders or hazards, on the layers where play heeds them.
    void addAreas() {
        std::string parent;
        for (const TileBehaviour behaviour : {TileBehaviour::Ladder, TileBehaviour::Hazard}) {
            const auto has = [&](const MapCell& cell) { return cellHasBehaviour(level_, cell, behaviour); };
            for (const Layer& layer : level_.layers) {
                Hull hull;
                for (const PixelRect run : uprightRunsOf(level_, layer, has)) {
                    hull.polygons.push_back(outlineOf(
                        Rectangle{toPoint(run.origin()), 1.0 * run.width(), 1.0 * run.height()}, 0));
                }
                if (hull.polygons.empty() || (!layer.solid && layer.parallax != Point{1, 1})) {
                    continue;
                }
                if (parent.empty()) {
                    parent = scene_.addNode("Areas", "Node2D", ".");
                }
                const std::string node =
                    scene_.addNode(fmt::format("{} {}s", layer.name, nameOf(behaviour)), "Area2D", parent);
                setMetadata({{"layer", TscnWriter::text(layer.id)},
                             {"behaviour", TscnWriter::text(nameOf(behaviour))}});
                physics_.addHull(hull, node);
            }
        }
    }

    void addObjects() {
        const std::string parent = scene_.addNode("Objects", "Node2D", ".");
        const std::vector<Hull> hulls = hullsOf(level_.objects);
        for (std::size_t i = 0; i < hulls.size(); ++i) {
            addObject(level_.objects[i], hulls[i], parent);
        }
    }

    void addPaths() {
        if (level_.paths.empty()) {
            return;
        }
        const std::string parent = scene_.addNode("Paths", "Node2D", ".");
        for (const LevelPath& path : level_.paths) {
            std::vector<Point> points; // for each, its two handles and then itself
            for (std::size_t i = 0; i <= stretchCount(path); ++i) {
                const std::size_t index = i % path.points.size();
                const Point handle = handleAt(path, index);
                points.insert(points.end(), {handle * -1, handle, path.points[index]});
            }
            const std::string count =
                scene_.isGodot4() ? fmt::format("\npoint_count = {}", points.size() / 3) : "";
            scene_.addNode(path.name.empty() ? path.id : path.name, "Path2D", parent);
            scene_.set("curve", scene_.addResource("Curve2D", fmt::format("_data = {{\"points\": {}}}{}",
                                                                          scene_.vectors(points), count)));
            setMetadata({{"id", TscnWriter::text(path.id)},
                         {"name", TscnWriter::text(path.name)},
                         {"loop", fmt::format("{}", path.loop)},
                         {"group", godotNameOrNull(path.group)},
                         {"properties", godotDictionary(path.properties)}});
        }
    }

    void addJoints() { addGodotJoints(level_, bodies_, scene_); }

    void addLighting() { lights_.addLighting(); }

    [[nodiscard]] std::string finish() const { return scene_.finish(); }

private:
    void setMetadata(const GodotMembers& members) { scene_.setMetadata("scarp", godotDictionary(members)); }

    /// For a layer's art and its objects. They count down from -1, so that what a game adds is still in
    /// front.
    void setDepth(std::size_t layer) {
        if (needsDepth_) {
            scene_.set("z_index", std::to_string(static_cast<int>(layer) - std::ssize(level_.layers)));
        }
    }

    /// Begins an object's node. On a layer with parallax it is a child of the layer's, so that it scrolls
    /// with that.
    std::string addObjectNode(const Object& object, std::string_view type, const std::string& objects) {
        const std::string& name = object.name.empty() ? object.id : object.name;
        const Layer* layer =
            object.layer.empty() ? nullptr : &level_.layers[findLayer(level_, object.layer).value()];
        const bool scrolls = layer != nullptr && !layer->solid && layer->parallax != Point{1, 1};
        std::string node =
            scene_.addNode(name, type, scrolls ? layerNodes_[layer - level_.layers.data()] : objects);
        scene_.set("position", TscnWriter::vector(object.center()));
        scene_.set("rotation", TscnWriter::real(object.angle * std::numbers::pi / 180));
        const bool standsForLayer = layer != nullptr && !scrolls;
        if (!object.visible || (standsForLayer && !layer->visible)) {
            scene_.set("visible", "false");
        }
        if (standsForLayer) {
            scene_.set("modulate", TscnWriter::fade(layer->opacity));
            setDepth(layer - level_.layers.data());
        }
        return node;
    }

    void addObject(const Object& object, const Hull& hull, const std::string& parent) {
        const bool hasBody = hull.radius > 0 || !hull.polygons.empty();
        const bool isKinematic = hasBody && object.body == BodyType::Kinematic;
        const std::array bodies = {"StaticBody2D", "RigidBody2D", "Area2D",
                                   scene_.byVersion("KinematicBody2D", "AnimatableBody2D")};
        const char* bodiless =
            object.kind == ObjectKind::Decoration ? "Node2D" : scene_.byVersion("Position2D", "Marker2D");
        const std::string node =
            addObjectNode(object, hasBody ? bodies[static_cast<std::size_t>(object.body)] : bodiless, parent);
        if (hasBody && object.body != BodyType::Sensor) {
            bodies_[object.id] = {node, physics_.setPhysics(object, hull)};
        }
        GodotMembers metadata = {{"id", TscnWriter::text(object.id)},
                                 {"name", TscnWriter::text(object.name)},
                                 {"kind", TscnWriter::text(nameOf(object.kind))},
                                 {"type", godotNameOrNull(object.type)},
                                 {"layer", godotNameOrNull(object.layer)},
                                 {"group", godotNameOrNull(object.group)},
                                 {"properties", godotDictionary(object.properties)}};
        Object::kindFields(object, object.kind, GodotFieldWriter{metadata});
        Kinematics::fields(object.kinematics, GodotFieldWriter{metadata}, isKinematic);
        Behaviour::fields(object.behaviour, GodotFieldWriter{metadata}, hasBody, isGoal(object));
        CharacterSettings::fields(object.character, GodotFieldWriter{metadata},
                                  object.kind == ObjectKind::Spawn);
        setMetadata(metadata);
        if (isKinematic) {
            addGodotMotion(level_, object, node, scene_);
        }

        std::vector<std::vector<Point>> outlines = hull.polygons;
        if (hull.radius > 0) {
            outlines.push_back(outlineOf(Circle{{}, hull.radius}, 0));
        }
        physics_.addHull(hull, node);
        lights_.addParts(object, outlines, node);
        if (hasBody) {
            physics_.addSettler(object, node);
        }
        if (object.sprite) {
            sprites_.addSprite(object, node);
        } else if (object.hasSurface()) {
            for (const std::vector<Point>& outline : outlines) {
                scene_.addNode("look", "Polygon2D", node);
                scene_.set("color", TscnWriter::color(object.color));
                scene_.set("polygon", scene_.vectors(outline));
            }
        }
    }

    const Level& level_;
    const ImageNames& images_;
    TscnWriter scene_;
    GodotBodyWriter physics_;
    GodotSpriteWriter sprites_;
    GodotLightWriter lights_;
    bool needsDepth_ =
        std::ranges::any_of(level_.objects, [](const Object& object) { return !object.layer.empty(); });
    std::vector<std::string> layerNodes_;
    std::map<std::string, GodotBody> bodies_; // by their objects' ids
};

} // namespace

ImageNames godotImageNames(const Level& level, ImageNames all) {
    std::set<std::string> images;
    std::set<std::string> tilesets;
    for (const Object& object : level.objects) {
        if (object.sprite) {
            images.insert(object.sprite->image);
            tilesets.insert(object.sprite->tileset);
        }
    }
    std::erase_if(all.sprites, [&](const auto& entry) { return !images.contains(entry.first); });
    all.materials.assign(all.materials.size(), "");
    if (level.exporting.format == ExportFormat::Godot3) { // whose tile maps are images of their layers
        for (std::size_t i = 0; i < all.tilesets.size(); ++i) {
            if (!tilesets.contains(tilesetsOf(level)[i].id)) {
                all.tilesets[i].clear();
            }
        }
        return all;
    }
    const Level rest = withoutGodotTiles(level);
    for (std::size_t i = 0; i < rest.layers.size(); ++i) {
        if (rest.layers[i].map && rest.layers[i].map->cells == CellGrid()) {
            all.layers[i].clear();
        }
    }
    return all;
}

Result<std::string> formatGodotScene(const Level& level, const ImageNames& images, std::string_view name) {
    const Result<BakedColliders> baked = bakeForGodot(level);
    SCARP_TRY(baked);
    SceneWriter writer(level, *baked, images, name);
    writer.addArt();
    writer.addGround();
    writer.addObjects();
    writer.addAreas();
    writer.addPaths();
    writer.addJoints();
    writer.addLighting();
    return writer.finish();
}

} // namespace scarp
