#pragma once

#include "core/io/json/json_reader.h"
#include "core/level/objects/sprite.h"

namespace scarp {

inline constexpr std::array<std::string_view, 11> spriteFields = {
    "image", "tileset", "tile", "region", "pivot", "scale", "flipX", "flipY", "opacity", "frames", "millis"};

/// Null for none.
[[nodiscard]] Json toJson(const std::optional<Sprite>& sprite);

/// One that names an image or a tileset replaces the old one. Another changes what it lists, and null removes
/// it. The picture is the caller's to check.
void readField(const JsonReader& reader, std::optional<Sprite>& field);

} // namespace scarp
