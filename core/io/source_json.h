#pragma once

#include "core/io/file.h"
#include "core/io/json_reader.h"
#include "core/level/source.h"

// A layer's "source" and a material's "texture" in the level file. Paths are stored relative to `folder`,
// which is the level file's.

namespace scarp {

[[nodiscard]] Json writeSource(const LayerSource& source, const Path& folder);
[[nodiscard]] LayerSource readSource(const JsonReader& object, const Path& folder);

[[nodiscard]] Json writeTexture(const Texture& texture, const Path& folder);
[[nodiscard]] Texture readTexture(const JsonReader& object, const Path& folder);

/// Materials' ids, by colour.
[[nodiscard]] Json toJson(const std::vector<ColorChoice>& choices);

/// The members "alphaThreshold", "key", "invert" and "materials", all optional.
[[nodiscard]] SolidRule readSolidRule(const JsonReader& object);

} // namespace scarp
