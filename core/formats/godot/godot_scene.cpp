#include "core/formats/godot/godot_scene.h"

#include "core/colliders/baked.h"
#include "core/colliders/convex/convex.h"
#include "core/colliders/groups.h"
#include "core/colliders/outline/chains.h"
#include "core/formats/godot/godot_tiles.h"
#include "core/formats/godot/tscn.h"
#include "core/level/walls.h"
#include "core/sdf/hull.h"
#include <set>

namespace scarp {
namespace {

using Members = std::vector<std::pair<std::string_view, std::string>>;

std::string literal(double number) {
    return TscnWriter::real(number);
}

std::string literal(Color color) {
    return TscnWriter::color(color);
}

std::string dictionary(const Members& members) {
    std::string text;
    for (const auto& [key, value] : members) {
        text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", TscnWriter::text(key), value);
    }
    return fmt::format("{{{}}}", text);
}

std::string dictionary(const Properties& properties) {
    Members members;
    for (const Property& property : properties) {
        std::string& value = members.emplace_back(property.name, "").second;
        if (const auto* number = std::get_if<double>(&property.value)) {
            value = property.type == PropertyType::Integer ? fmt::format("{:.0f}", *number)
                                                           : TscnWriter::real(*number);
        } else if (const auto* flag = std::get_if<bool>(&property.value)) {
            value = fmt::format("{}", *flag);
        } else if (const auto* color = std::get_if<Color>(&property.value)) {
            value = TscnWriter::color(*color);
        } else {
            value = TscnWriter::text(formatValue(property.value));
        }
    }
    return dictionary(members);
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
    SceneWriter(const Level& level, std::string_view name)
        : level_(level), scene_(level.exporting.format == ExportFormat::Godot4) {
        const Settings& settings = level.settings;
        scene_.addNode(name, "Node2D", "");
        setMetadata({{"size", TscnWriter::vector(toPoint({level.layout.width, level.layout.height}))},
                     {"pixelsPerMeter", TscnWriter::real(settings.pixelsPerMeter)},
                     {"gravity", TscnWriter::vector(settings.gravity * settings.pixelsPerMeter)},
                     {"sky", TscnWriter::color(settings.sky)},
                     {"waterLine", settings.waterLine ? std::to_string(*settings.waterLine) : "null"},
                     {"properties", dictionary(settings.properties)}});
    }

    void addArt(const ImageNames& images) {
        const std::string parent = scene_.addNode("Art", "Node2D", ".");
        GodotTileWriter tiles(level_, images, scene_);
        for (std::size_t i = 0; i < images.layers.size(); ++i) {
            const Layer& layer = level_.layers[i];
            const auto describe = [&] {
                scene_.set("visible", layer.visible ? "true" : "false");
                scene_.set("modulate", fmt::format("Color(1, 1, 1, {})", layer.opacity));
                setMetadata({{"id", TscnWriter::text(layer.id)},
                             {"name", TscnWriter::text(layer.name)},
                             {"parallax", TscnWriter::vector(layer.parallax)},
                             {"properties", dictionary(layer.properties)}});
            };
            if (layer.map && level_.exporting.format == ExportFormat::Godot4) {
                tiles.addLayer(layer, parent, describe);
                continue;
            }
            scene_.addNode(layer.id, scene_.byVersion("Sprite", "Sprite2D"), parent);
            scene_.set("texture", scene_.addTexture(images.layers[i]));
            scene_.set("centered", "false");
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
            scene_.set("collision_layer", std::to_string(layer.filter.category.bits));
            scene_.set("collision_mask", std::to_string(layer.filter.mask.bits));
            setSurface(material.friction, material.restitution);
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

    [[nodiscard]] std::string finish() const { return scene_.finish(); }

private:
    void setMetadata(const Members& members) { scene_.setMetadata("scarp", dictionary(members)); }

    std::string convexShape(std::span<const Point> corners) {
        return scene_.addResource("ConvexPolygonShape2D", "points = " + scene_.vectors(corners));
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

    void addObject(const Object& object, const Hull& hull, const std::string& parent) {
        const bool hasBody = hull.radius > 0 || !hull.polygons.empty();
        constexpr std::array bodies = {"StaticBody2D", "RigidBody2D", "Area2D"};
        const std::string node = scene_.addNode(object.name.empty() ? object.id : object.name,
                                                hasBody ? bodies[static_cast<std::size_t>(object.body)]
                                                        : scene_.byVersion("Position2D", "Marker2D"),
                                                parent);
        scene_.set("position", TscnWriter::vector(object.center()));
        scene_.set("rotation", TscnWriter::real(object.angle * std::numbers::pi / 180));
        if (hasBody && object.body != BodyType::Sensor) {
            setSurface(object.friction, object.restitution);
        }
        if (hasBody && object.body == BodyType::Dynamic) {
            const double scale = level_.settings.pixelsPerMeter;
            scene_.set("mass",
                       TscnWriter::real(std::max(object.density * areaOf(hull) / scale / scale, 0.01)));
            scene_.set("linear_velocity", TscnWriter::vector(object.velocity));
            scene_.set("continuous_cd", object.bullet ? "1" : "0");
            if (object.fixedRotation) {
                scene_.set(scene_.byVersion("mode", "lock_rotation"), scene_.byVersion("2", "true"));
            }
        }
        Members metadata = {{"id", TscnWriter::text(object.id)},
                            {"name", TscnWriter::text(object.name)},
                            {"kind", TscnWriter::text(nameOf(object.kind))},
                            {"properties", dictionary(object.properties)}};
        if (object.kind == ObjectKind::Camera) {
            Lens::fields(object.lens, [&](const char* name, auto value, auto...) {
                metadata.emplace_back(name, literal(value));
            });
        }
        setMetadata(metadata);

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
        if (object.hasSurface()) {
            for (const std::vector<Point>& outline : outlines) {
                scene_.addNode("look", "Polygon2D", node);
                scene_.set("color", TscnWriter::color(object.color));
                scene_.set("polygon", scene_.vectors(outline));
            }
        }
    }

    const Level& level_;
    TscnWriter scene_;
    // Physics materials, by friction and restitution.
    std::map<std::pair<double, double>, std::string> surfaces_;
};

} // namespace

Result<std::string> formatGodotScene(const Level& level, const ImageNames& images, std::string_view name) {
    const Result<BakedColliders> baked = bakeForGodot(level);
    SCARP_TRY(baked);
    SceneWriter writer(level, name);
    writer.addArt(images);
    writer.addGround(*baked);
    writer.addObjects();
    return writer.finish();
}

} // namespace scarp
