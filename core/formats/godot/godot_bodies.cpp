#include "core/formats/godot/godot_bodies.h"

#include "core/colliders/convex/convex.h"
#include "core/colliders/groups.h"
#include "core/colliders/outline/chains.h"
#include "core/formats/godot/godot_values.h"
#include "core/level/walls.h"

#include <numbers>
#include <set>

namespace scarp {
namespace {

double areaOf(const Hull& hull) {
    double area = std::numbers::pi * hull.radius * hull.radius;
    for (const std::vector<Point>& polygon : hull.polygons) {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            area += cross(polygon[i], polygon[(i + 1) % polygon.size()]) / 2;
        }
    }
    return area;
}

double greatestBounceOf(const Level& level, BodyType type) {
    double greatest = 0;
    for (const Object& object : level.objects) {
        if (object.hasBody() && object.body == type) {
            greatest = std::max(greatest, object.restitution);
        }
    }
    return greatest;
}

double greatestBounceOf(const Level& level, const BakedColliders& ground) {
    double greatest = 0;
    const auto note = [&](Surface surface) {
        greatest = std::max(greatest, materialOf(level, surface).restitution);
    };
    std::ranges::for_each(ground.chains, note, &Chain::surface);
    std::ranges::for_each(ground.boxes, note, &Box::surface);
    std::ranges::for_each(ground.polygons, note, &ConvexPolygon::surface);
    return greatest;
}

} // namespace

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

GodotBodyWriter::GodotBodyWriter(const Level& level, const BakedColliders& ground, TscnWriter& scene)
    : level_(level), ground_(ground), scene_(scene),
      greatestBounce_(greatestBounceOf(level, BodyType::Dynamic)),
      greatestFixedBounce_(
          fixedBounce(std::max(greatestBounceOf(level, ground), greatestBounceOf(level, BodyType::Static)))) {
}

void GodotBodyWriter::addGround() {
    std::map<Surface, std::vector<Point>> segments;
    for (const Chain& chain : ground_.chains) {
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
    for (const Box& box : ground_.boxes) {
        shapes[box.surface].push_back(convexShape(pointsOf(cornersOf(box.rect))));
    }
    for (const ConvexPolygon& polygon : ground_.polygons) {
        shapes[polygon.surface].push_back(convexShape(pointsOf(polygon.points())));
    }
    const std::string parent = scene_.addNode("Ground", "Node2D", ".");
    for (const auto& [surface, list] : shapes) {
        const Layer& layer = layerOf(level_, surface);
        const Material& material = materialOf(level_, surface);
        const std::string body =
            scene_.addNode(fmt::format("{}-{}", layer.id, material.id), "StaticBody2D", parent);
        setFilter(layer.filter);
        setSurface(material.friction, fixedBounce(material.restitution));
        scene_.setMetadata("scarp",
                           godotDictionary(GodotMembers{{"layer", TscnWriter::text(layer.id)},
                                                        {"material", TscnWriter::text(material.id)}}));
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

double GodotBodyWriter::setPhysics(const Object& object, const Hull& hull) {
    const bool isKinematic = object.body == BodyType::Kinematic;
    if (object.body == BodyType::Dynamic) {
        setSurface(object.friction, object.restitution);
    } else if (!isKinematic || scene_.isGodot4()) {
        setSurface(object.friction, fixedBounce(object.restitution));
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

void GodotBodyWriter::addHull(const Hull& hull, const std::string& body) {
    std::vector<std::string> shapes(hull.polygons.size());
    std::ranges::transform(hull.polygons, shapes.begin(),
                           [&](const auto& polygon) { return convexShape(polygon); });
    if (hull.radius > 0) {
        shapes.push_back(scene_.addResource("CircleShape2D", "radius = " + TscnWriter::real(hull.radius)));
    }
    addShapes(body, shapes, false);
}

void GodotBodyWriter::addSettler(const Object& object, const std::string& body) {
    const bool isBouncy = object.restitution + greatestFixedBounce_ > 0.6;
    if (object.body != BodyType::Dynamic || !isBouncy || scene_.isGodot4()) {
        return;
    }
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

/// For what is not dynamic. Godot adds the bounces of two bodies, where Box2D takes the greater.
double GodotBodyWriter::fixedBounce(double restitution) const {
    return std::max(restitution - greatestBounce_, 0.0);
}

std::string GodotBodyWriter::convexShape(std::span<const Point> corners) {
    return scene_.addResource("ConvexPolygonShape2D", "points = " + scene_.vectors(corners));
}

void GodotBodyWriter::addShapes(const std::string& body, const std::vector<std::string>& shapes,
                                bool oneWay) {
    for (const std::string& shape : shapes) {
        scene_.addNode("shape", "CollisionShape2D", body);
        scene_.set("shape", shape);
        if (oneWay) {
            scene_.set("one_way_collision", "true");
        }
    }
}

/// In Box2D both bodies must accept each other, and in Godot one is enough. So Godot's layer 1 is given
/// to the ground that stops ordinary bodies. Ground of category 1 that lets them through is on layer 17.
void GodotBodyWriter::setFilter(const Filter& filter) {
    const int category = filter.category.bits;
    const int mask = filter.mask.bits;
    const bool stops = category != 0 && (mask & 1) != 0;
    scene_.set("collision_layer", std::to_string((category & ~1) | (stops ? 1 : (category & 1) << 16)));
    scene_.set("collision_mask", std::to_string(stops ? mask : mask & ~1));
}

void GodotBodyWriter::setSurface(double friction, double restitution) {
    std::string& material = surfaces_[{friction, restitution}];
    if (material.empty()) {
        material = scene_.addResource("PhysicsMaterial",
                                      fmt::format("friction = {}\nbounce = {}", TscnWriter::real(friction),
                                                  TscnWriter::real(restitution)));
    }
    scene_.set("physics_material_override", material);
}

} // namespace scarp
