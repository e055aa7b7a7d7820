#include "core/formats/godot/godot_scene.h"

#include "core/colliders/baked.h"
#include "core/colliders/convex/convex.h"
#include "core/colliders/groups.h"
#include "core/colliders/outline/chains.h"
#include "core/formats/godot/godot_joints.h"
#include "core/formats/godot/godot_lights.h"
#include "core/formats/godot/godot_motion.h"
#include "core/formats/godot/godot_sprites.h"
#include "core/formats/godot/godot_tiles.h"
#include "core/formats/godot/godot_values.h"
#include "core/formats/godot/tscn.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/tileset.h"
#include "core/level/walls.h"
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

double areaOf(const Hull& hull) {
    double area = std::numbers::pi * hull.radius * hull.radius;
    for (const std::vector<Point>& polygon : hull.polygons) {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            area += cross(polygon[i], polygon[(i + 1) % polygon.size()]) / 2;
        }
    }
    return area;
}

/// Of its dynamic bodies.
double greatestBounceOf(const Level& level) {
    double greatest = 0;
    for (const Object& object : level.objects) {
        if (object.hasBody() && object.body == BodyType::Dynamic) {
            greatest = std::max(greatest, object.restitution);
        }
    }
    return greatest;
}

/// Godot's characters fall through a one-way outline, which has no thickness, so such ground gets convex
/// polygons.
Result<BakedColliders> bakeForGodot(const Level& level) {
    if (level.settings.colliders != ColliderKind::Outline) {
        return bakeColliders(level);
    }
    CollisionGroups groups;
    groups.sync(level);
    BakedColliders baked;
    for (const Ground& ground : groups.grounds()) {
        const auto isUsed = [](const Ground::Part& part) { return part.chunks != ChunkGrid(); };
        const auto used = std::ranges::find_if(ground.parts(), isUsed);
        if (used == ground.parts().end() || !used->filter.oneWay) {
            std::ranges::move(buildChains(ground, level.settings.tolerance),
                              std::back_inserter(baked.chains));
            continue;
        }
        std::set<ChunkCoord> chunks;
        ground.chunks().forEach([&](ChunkCoord at, const Chunk&) { chunks.insert(at); });
        for (const ChunkCoord at : chunks) {
            std::ranges::move(buildConvex(ground, at, level.settings.tolerance),
                              std::back_inserter(baked.polygons));
        }
    }
    return baked;
}

class SceneWriter {
public:
    SceneWriter(const Level& level, const ImageNames& images, std::string_view name)
        : level_(level), images_(images), scene_(level.exporting.format == ExportFormat::Godot4),
          sprites_(level, images, scene_), lights_(level, scene_) {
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

    void addGround(const BakedColliders& baked) {
        std::map<Surface, std::vector<Point>> segments;
        for (const Chain& chain : baked.chains) {
            const std::size_t edges = chain.loop ? chain.points.size() : chain.points.size() - 1;
            for (std::size_t i = 0; i < edges; ++i) {
                segments[chain.surface].push_back(toPoint(chain.points[i]));
                segments[chain.surface].push_back(toPoint(chain.points[(i + 1) % chain.points.size()]));
            }
        }
        std::map<Surface, std::vector<std::string>> shapes;
        for (const auto& [surface, ends] : segments) {
            shapes[surface].push_back(
                scene_.addResource("ConcavePolygonShape2D", "segments = " + scene_.vectors(ends)));
        }
        for (const Box& box : baked.boxes) {
            shapes[box.surface].push_back(convexShape(pointsOf(cornersOf(box.rect))));
        }
        for (const ConvexPolygon& polygon : baked.polygons) {
            shapes[polygon.surface].push_back(convexShape(pointsOf(polygon.points())));
        }
        const std::string parent = scene_.addNode("Ground", "Node2D", ".");
        for (const auto& [surface, list] : shapes) {
            const Layer& layer = layerOf(level_, surface);
            const Material& material = materialOf(level_, surface);
            const std::string body =
                scene_.addNode(fmt::format("{}-{}", layer.id, material.id), "StaticBody2D", parent);
            setFilter(layer.filter);
            setFixedSurface(material.friction, material.restitution);
            setMetadata({{"layer", TscnWriter::text(layer.id)}, {"material", TscnWriter::text(material.id)}});
            addShapes(body, list, isOneWay(level_, surface));
        }
        if (const std::vector<PixelRect> walls = wallsOf(level_); !walls.empty()) {
            std::vector<std::string> list(walls.size());
            std::ranges::transform(walls, list.begin(),
                                   [&](PixelRect wall) { return convexShape(pointsOf(cornersOf(wall))); });
            const std::string body = scene_.addNode("borders", "StaticBody2D", parent);
            scene_.set("collision_layer", "65535");
            addShapes(body, list, false);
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

    std::string convexShape(std::span<const Point> corners) {
        return scene_.addResource("ConvexPolygonShape2D", "points = " + scene_.vectors(corners));
    }

    /// In Box2D both bodies must accept each other, and in Godot one is enough. So Godot's layer 1 is given
    /// to the ground that stops ordinary bodies. Ground of category 1 that lets them through is on layer 17.
    void setFilter(const Filter& filter) {
        const int category = filter.category.bits;
        const int mask = filter.mask.bits;
        const bool stops = category != 0 && (mask & 1) != 0;
        scene_.set("collision_layer", std::to_string((category & ~1) | (stops ? 1 : (category & 1) << 16)));
        scene_.set("collision_mask", std::to_string(stops ? mask : mask & ~1));
    }

    /// Godot adds the bounces of two bodies, where Box2D takes the greater.
    void setFixedSurface(double friction, double restitution) {
        const double bounce = std::max(restitution - greatestBounce_, 0.0);
        greatestFixedBounce_ = std::max(greatestFixedBounce_, bounce);
        setSurface(friction, bounce);
    }

    /// Godot 3 bounces the speed that gravity has just added too, so a bouncy body would hop for ever.
    void addSettler(const std::string& body) {
        constexpr double slowestBounce = 2; // m/s
        if (settler_.empty()) {
            const std::string source = fmt::format(R"(extends Node
func _physics_process(_seconds):
    var body = get_parent()
    var bounce = body.physics_material_override.bounce if body.linear_velocity.length() > {} else -1
    Physics2DServer.body_set_param(body.get_rid(), Physics2DServer.BODY_PARAM_BOUNCE, bounce)
)",
                                                   slowestBounce * level_.settings.pixelsPerMeter);
            settler_ = scene_.addResource("GDScript", "script/source = " + TscnWriter::text(source));
        }
        scene_.addNode("settle", "Node", body);
        scene_.set("script", settler_);
    }

    void setSurface(double friction, double restitution) {
        std::string& material = surfaces_[{friction, restitution}];
        if (material.empty()) {
            material = scene_.addResource("PhysicsMaterial", fmt::format("friction = {}\nbounce = {}",
                                                                         TscnWriter::real(friction),
                                                                         TscnWriter::real(restitution)));
        }
        scene_.set("physics_material_override", material);
    }

    void addShapes(const std::string& body, const std::vector<std::string>& shapes, bool oneWay) {
        for (const std::string& shape : shapes) {
            scene_.addNode("shape", "CollisionShape2D", body);
            scene_.set("shape", shape);
            if (oneWay) {
                scene_.set("one_way_collision", "true");
            }
        }
    }

    /// Returns its mass, or 0 if it is not dynamic.
    double setPhysics(const Object& object, const Hull& hull) {
        const bool isKinematic = object.body == BodyType::Kinematic;
        if (object.body == BodyType::Dynamic) {
            setSurface(object.friction, object.restitution);
        } else if (!isKinematic || scene_.isGodot4()) {
            setFixedSurface(object.friction, object.restitution);
        }
        if (isKinematic && scene_.isGodot4()) {
            scene_.set("sync_to_physics", "false"); // which would let only one animation move it
        }
        if (object.body != BodyType::Dynamic) {
            return 0;
        }
        const double scale = level_.settings.pixelsPerMeter;
        const double mass = std::max(object.density * areaOf(hull) / scale / scale, 0.01);
        scene_.set("mass", TscnWriter::real(mass));
        scene_.set("linear_velocity", TscnWriter::vector(object.velocity));
        scene_.set("continuous_cd", "1"); // as Box2D has for every body against the ground
        if (object.fixedRotation) {
            scene_.set(scene_.byVersion("mode", "lock_rotation"), scene_.byVersion("2", "true"));
        }
        return mass;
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
            bodies_[object.id] = {node, setPhysics(object, hull)};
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

        std::vector<std::string> shapes(hull.polygons.size());
        std::ranges::transform(hull.polygons, shapes.begin(),
                               [&](const auto& polygon) { return convexShape(polygon); });
        std::vector<std::vector<Point>> outlines = hull.polygons;
        if (hull.radius > 0) {
            shapes.push_back(
                scene_.addResource("CircleShape2D", "radius = " + TscnWriter::real(hull.radius)));
            outlines.push_back(outlineOf(Circle{{}, hull.radius}, 0));
        }
        addShapes(node, shapes, false);
        lights_.addParts(object, outlines, node);
        const bool isBouncy = object.restitution + greatestFixedBounce_ > 0.6;
        if (hasBody && object.body == BodyType::Dynamic && isBouncy && !scene_.isGodot4()) {
            addSettler(node);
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
    GodotSpriteWriter sprites_;
    GodotLightWriter lights_;
    bool needsDepth_ =
        std::ranges::any_of(level_.objects, [](const Object& object) { return !object.layer.empty(); });
    double greatestBounce_ = greatestBounceOf(level_);
    double greatestFixedBounce_ = 0; // so far
    std::string settler_;
    std::vector<std::string> layerNodes_;
    std::map<std::string, GodotBody> bodies_; // by their objects' ids
    // Physics materials, by friction and restitution.
    std::map<std::pair<double, double>, std::string> surfaces_;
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
    SceneWriter writer(level, images, name);
    writer.addArt();
    writer.addGround(*baked);
    writer.addObjects();
    writer.addPaths();
    writer.addJoints();
    writer.addLighting();
    return writer.finish();
}

} // namespace scarp
