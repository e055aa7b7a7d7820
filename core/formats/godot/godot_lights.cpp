#include "core/formats/godot/godot_lights.h"

#include "core/colliders/outline/chains.h"
#include "core/formats/godot/godot_values.h"
#include "core/sdf/light/lamp.h"

#include <fmt/ranges.h>

namespace scarp {
namespace {

constexpr int lightTextureSide = 96;

} // namespace

std::string GodotLightWriter::addGrayTexture(int side, std::span<const int> values) {
    const std::string image = scene_.addResource(
        "Image",
        fmt::format(
            R"(data = {{"data": {0}({1}), "format": "Lum8", "height": {2}, "mipmaps": false, "width": {2}}})",
            scene_.byVersion("PoolByteArray", "PackedByteArray"), fmt::join(values, ","), side));
    return scene_.addResource(
        "ImageTexture", scene_.isGodot4()
                            ? "image = " + image
                            : fmt::format("flags = 4\nimage = {0}\nsize = Vector2({1}, {1})", image, side));
}

/// Godot's lights have no falloff or cone but those in their textures.
std::string GodotLightWriter::textureOf(const Light& light) {
    std::string& texture = textures_[{light.cone, light.isSpot() ? light.softness : 0}];
    if (texture.empty()) {
        constexpr double half = lightTextureSide / 2.0;
        const Lamp lamp =
            lampOf({.range = half, .softness = light.softness, .cone = light.cone}, {half, half}, 0, {});
        std::vector<int> values;
        forEachIn(PixelRect{0, 0, lightTextureSide, lightTextureSide}, [&](Pixel at) {
            values.push_back(
                static_cast<int>(std::lround(255 * shareAt(lamp, toFloats(toPoint(at) + Point{0.5, 0.5})))));
        });
        texture = addGrayTexture(lightTextureSide, values);
    }
    return texture;
}

void GodotLightWriter::setShine(Color color, double strength, bool shadows, double softness) {
    scene_.set("color", TscnWriter::color(color));
    scene_.set("energy", TscnWriter::real(strength));
    if (shadows) {
        scene_.set("shadow_enabled", "true");
        scene_.set("shadow_filter", scene_.byVersion("5", "2")); // 13 samples
        scene_.set("shadow_filter_smooth", TscnWriter::real(4 * softness));
    }
}

void GodotLightWriter::addOccluder(std::span<const Point> points, bool closed, bool litInside,
                                   const std::string& parent) {
    const std::string polygon = scene_.addResource(
        "OccluderPolygon2D", fmt::format("closed = {}\ncull_mode = {}\npolygon = {}", closed,
                                         litInside ? 2 : 0, scene_.vectors(points)));
    scene_.addNode("occluder", "LightOccluder2D", parent);
    scene_.set("occluder", polygon);
}

void GodotLightWriter::addParts(const Object& object, std::span<const std::vector<Point>> outlines,
                                const std::string& parent) {
    if (const Light& light = object.light; object.kind == ObjectKind::Light) {
        const std::string texture = textureOf(light);
        scene_.addNode("light", scene_.byVersion("Light2D", "PointLight2D"), parent);
        scene_.set("texture", texture);
        scene_.set("texture_scale", TscnWriter::real(2 * light.range / lightTextureSide));
        setShine(object.color, light.strength, light.shadows, light.softness);
    } else if (hasLight_ && object.hasSurface() && object.body != BodyType::Sensor) {
        for (const std::vector<Point>& outline : outlines) {
            addOccluder(outline, true, true, parent);
        }
    }
}

void GodotLightWriter::addSun(const std::string& parent) {
    const Lighting& lighting = level_.settings.lighting;
    if (scene_.isGodot4()) {
        scene_.addNode("sun", "DirectionalLight2D", parent);
        scene_.set("rotation", TscnWriter::real((lighting.sunAngle - 90) * std::numbers::pi / 180));
    } else { // which has no such light, so an even one stands far off
        const Point size = toPoint({level_.layout.width, level_.layout.height});
        const double away = 2 * length(size);
        const std::string texture = addGrayTexture(1, std::array{255});
        scene_.addNode("sun", "Light2D", parent);
        scene_.set("position", TscnWriter::vector(size / 2 - directionOf(lighting.sunAngle) * away));
        scene_.set("texture", texture);
        scene_.set("texture_scale", TscnWriter::real(3 * away));
        scene_.set("shadow_buffer_size", "16384");
    }
    setShine(lighting.sunColor, lighting.sun, true, lighting.sunSoftness);
}

void GodotLightWriter::addLighting() {
    if (!hasLight_) {
        return;
    }
    const Lighting& lighting = level_.settings.lighting;
    const std::string parent = scene_.addNode("Lighting", "Node2D", ".");
    GodotMembers metadata;
    Lighting::fields(lighting, GodotFieldWriter{metadata});
    scene_.setMetadata("scarp", godotDictionary(metadata));
    scene_.addNode("ambient", "CanvasModulate", parent);
    scene_.set("color", TscnWriter::color(lighting.ambient));
    if (lighting.sun > 0) {
        addSun(parent);
    }
    for (const Chain& chain : buildChains(Ground(level_), level_.settings.tolerance)) {
        addOccluder(pointsOf(chain.points), chain.loop, false, parent);
    }
}

} // namespace scarp
