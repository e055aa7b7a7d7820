#pragma once

#include "core/colliders/baked.h"
#include "core/formats/godot/tscn.h"
#include "core/level/level.h"
#include "core/sdf/hull.h"

#include <map>

namespace scarp {

/// Godot's characters fall through a one-way outline, which has no thickness, so such ground gets convex
/// polygons.
[[nodiscard]] Result<BakedColliders> bakeForGodot(const Level& level);

/// The ground and the objects as Godot's bodies, set up to behave as Box2D's do.
class GodotBodyWriter {
public:
    /// All three must outlive it.
    GodotBodyWriter(const Level& level, const BakedColliders& ground, TscnWriter& scene);

    /// The node "Ground", with a body for each material of each layer, and one for the walls.
    void addGround();

    /// On the newest node, which is the object's. Returns its mass, or 0 if it is not dynamic.
    double setPhysics(const Object& object, const Hull& hull);

    void addHull(const Hull& hull, const std::string& body);

    /// Godot 3 bounces the speed that gravity has just added too, so a bouncy body would hop for ever. This
    /// gives such a one a script that stops it.
    void addSettler(const Object& object, const std::string& body);

private:
    [[nodiscard]] double fixedBounce(double restitution) const;
    [[nodiscard]] std::string convexShape(std::span<const Point> corners);
    void addShapes(const std::string& body, const std::vector<std::string>& shapes, bool oneWay);
    void setFilter(const Filter& filter);
    void setSurface(double friction, double restitution);

    const Level& level_;
    const BakedColliders& ground_;
    TscnWriter& scene_;
    double greatestBounce_;      // of a dynamic body
    double greatestFixedBounce_; // of the ground or a static body, as Godot is told it
    std::string settler_;
    // Physics materials, by friction and restitution.
    std::map<std::pair<double, double>, std::string> surfaces_;
};

} // namespace scarp
