#pragma once

#include "core/formats/godot/tscn.h"
#include "core/io/export/game_export.h"

#include <map>

namespace scarp {

/// Objects' sprites as Godot's sprite nodes. Those with the same frames share their resources.
class GodotSpriteWriter {
public:
    /// All three must outlive it.
    GodotSpriteWriter(const Level& level, const ImageNames& images, TscnWriter& scene)
        : level_(level), images_(images), scene_(scene) {}

    /// Adds a child to the object's node, which has the object's place and angle.
    void addSprite(const Object& object, const std::string& parent);

private:
    [[nodiscard]] std::string textureOf(const Sprite& sprite);
    [[nodiscard]] std::string animationOf(const Sprite& sprite, const std::vector<SpriteFrame>& frames);
    [[nodiscard]] std::string sharedResource(std::string_view type, const std::string& fields);

    const Level& level_;
    const ImageNames& images_;
    TscnWriter& scene_;
    std::map<std::string, std::string> resources_; // by their fields
};

} // namespace scarp
