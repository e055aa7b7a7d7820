#pragma once

#include "core/io/json/json_reader.h"
#include "core/io/level_file/level_file.h"

// A layer's "source" and a material's images in the level file.

namespace scarp {

inline constexpr std::array<std::string_view, 10> sourceFields = {
    "path", "checksum", "area",      "mask",        "alphaThreshold",
    "key",  "invert",   "materials", "substitutes", "edits"};
inline constexpr std::array<std::string_view, 2> maskFields = {"path", "checksum"};
inline constexpr std::array<std::string_view, 3> textureFields = {"path", "checksum", "png"};

/// Its "path" and "checksum".
[[nodiscard]] Json::Object fileMembers(const SourceFile& file, const LevelFolder& folder);
[[nodiscard]] SourceFile fileFrom(const JsonReader& object, const LevelFolder& folder);

[[nodiscard]] Json writeSource(const Layer& layer, const Layout& layout, const LevelFolder& folder);

/// `layer` must have its ground and paint already.
void readSource(const JsonReader& object, const Layout& layout, const LevelFolder& folder, Layer& layer);

[[nodiscard]] Json writeTexture(const Texture& texture, const LevelFolder& folder);
[[nodiscard]] Texture readTexture(const JsonReader& object, const LevelFolder& folder,
                                  int maxSide = limits::texture);

/// Those of `images` that the material's object has.
void readMaterialImages(const JsonReader& object, std::span<const MaterialImage> images,
                        const LevelFolder& folder, Material& material);

/// Materials' ids, by colour.
[[nodiscard]] Json toJson(const std::vector<ColorChoice>& choices);

/// The members "alphaThreshold", "key", "invert" and "materials", all optional.
[[nodiscard]] SolidRule readSolidRule(const JsonReader& object);

} // namespace scarp
