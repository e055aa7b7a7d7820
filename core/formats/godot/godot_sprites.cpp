#include "core/formats/godot/godot_sprites.h"

#include "core/formats/godot/godot_values.h"
#include "core/level/definitions/tileset.h"

#include <numeric>

namespace scarp {
namespace {

/// Room for any of the frames.
Point largestSizeOf(const std::vector<SpriteFrame>& frames) {
    Point size;
    for (const SpriteFrame& frame : frames) {
        size = {std::max(size.x, frame.size().x), std::max(size.y, frame.size().y)};
    }
    return size;
}

/// Godot 3 shows all frames for the same time, so longer ones are repeated. This is that time, in
/// milliseconds. It divides them all, unless that would take over a thousand steps.
int animationStepOf(const std::vector<SpriteFrame>& frames) {
    int step = 0;
    int total = 0;
    for (const SpriteFrame& frame : frames) {
        step = std::gcd(step, frame.millis);
        total += frame.millis;
    }
    return std::max({step, total / 1000, 1});
}

} // namespace

std::string GodotSpriteWriter::textureOf(const Sprite& sprite) {
    if (!sprite.image.empty()) {
        return scene_.addTexture(images_.sprites.at(sprite.image));
    }
    return scene_.addTexture(
        images_.tilesets[tilesetNamed(level_, sprite.tileset) - level_.tilesets->data()]);
}

std::string GodotSpriteWriter::sharedResource(std::string_view type, const std::string& fields) {
    std::string& resource = resources_[fields];
    if (resource.empty()) {
        resource = scene_.addResource(type, fields);
    }
    return resource;
}

std::string GodotSpriteWriter::animationOf(const Sprite& sprite, const std::vector<SpriteFrame>& frames) {
    const std::string texture = textureOf(sprite);
    const Point size = largestSizeOf(frames);
    const int step = animationStepOf(frames);
    std::vector<std::string> items;
    for (const SpriteFrame& frame : frames) {
        // A margin makes up what a smaller frame lacks, so that the pivots line up.
        const Point lack = size - frame.size();
        const std::string part = sharedResource(
            "AtlasTexture",
            fmt::format("atlas = {}\nregion = {}\nmargin = {}", texture,
                        TscnWriter::rectangle(toPoint(frame.area.origin()), frame.size()),
                        TscnWriter::rectangle({lack.x * sprite.pivot.x, lack.y * sprite.pivot.y}, lack)));
        if (scene_.isGodot4()) {
            items.push_back(godotDictionary(
                GodotMembers{{"duration", TscnWriter::real(1.0 * frame.millis / step)}, {"texture", part}}));
        } else {
            items.insert(items.end(), std::max((frame.millis + step / 2) / step, 1), part);
        }
    }
    const GodotMembers animation = {{"frames", godotArray(items)},
                                    {"loop", "true"},
                                    {"name", scene_.byVersion("\"default\"", "&\"default\"")},
                                    {"speed", TscnWriter::real(1000.0 / step)}};
    return sharedResource("SpriteFrames", "animations = " + godotArray({godotDictionary(animation)}));
}

void GodotSpriteWriter::addSprite(const Object& object, const std::string& parent) {
    const Sprite& sprite = *object.sprite;
    const std::vector<SpriteFrame> frames = framesOf(level_, sprite);
    const Point size = largestSizeOf(frames);
    if (frames.size() > 1) {
        scene_.addNode("sprite", scene_.byVersion("AnimatedSprite", "AnimatedSprite2D"), parent);
        scene_.set(scene_.byVersion("frames", "sprite_frames"), animationOf(sprite, frames));
        scene_.set(scene_.byVersion("playing", "autoplay"), scene_.byVersion("true", "\"default\""));
    } else {
        scene_.addNode("sprite", scene_.byVersion("Sprite", "Sprite2D"), parent);
        scene_.set("texture", textureOf(sprite));
        scene_.set("region_enabled", "true");
        scene_.set("region_rect", TscnWriter::rectangle(toPoint(frames[0].area.origin()), size));
    }
    scene_.set("centered", "false");
    scene_.keepSharp();
    scene_.set("offset", TscnWriter::vector({-size.x * sprite.pivot.x, -size.y * sprite.pivot.y}));
    scene_.set("scale", TscnWriter::vector(drawnScaleOf(object)));
    if (sprite.opacity != 1) {
        scene_.set("modulate", TscnWriter::fade(sprite.opacity));
    }
}

} // namespace scarp
