#pragma once

#include "core/formats/godot/tscn.h"
#include "core/level/level.h"

#include <map>

namespace scarp {

/// A level's light as Godot's own lights and occluders. It adds nothing for a level that has no light.
class GodotLightWriter {
public:
    /// Both must outlive it.
    GodotLightWriter(const Level& level, TscnWriter& scene) : level_(level), scene_(scene) {}

    /// Adds a light, or occluders, to the object's node. `outlines` are round that node.
    void addParts(const Object& object, std::span<const std::vector<Point>> outlines,
                  const std::string& parent);

    /// A node with the ambient light, the sun and the ground's occluders.
    void addLighting();

private:
    void addSun(const std::string& parent);
    /// If it is `litInside`, only the sides that face away from a light cast its shadow.
    void addOccluder(std::span<const Point> points, bool closed, bool litInside, const std::string& parent);
    void setShine(Color color, double strength, bool shadows, double softness);
    [[nodiscard]] std::string textureOf(const Light& light);
    [[nodiscard]] std::string addGrayTexture(int side, std::span<const int> values);

    const Level& level_;
    TscnWriter& scene_;
    bool hasLight_ = hasLight(level_);
    std::map<std::pair<double, double>, std::string> textures_; // by cone and softness
};

} // namespace scarp
