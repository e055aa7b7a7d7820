#pragma once

#include "core/formats/ldtk/ldtk_values.h"

namespace scarp {

/// An auto-layer of one level.
struct AutoLayer {
    JsonReader definition;
    JsonReader instance;
    JsonReader level; ///< whose fields choose biomes
    const IntGrid& source;
    const Tileset& tileset;
    double opacity = 1; ///< for the rules to give their tiles
};

/// How far the pivot of a layer's definition moves tiles that are of another size than its cells.
[[nodiscard]] Pixel pivotShiftOf(const JsonReader& definition, const JsonReader& instance, int tileSide);

/// Adds an auto-tile with the rules that are on in this level, unless there is one, and returns its id. Empty
/// if there are no such rules, or with a notice if they are past a limit.
[[nodiscard]] std::string addLdtkRules(const AutoLayer& layer, LdtkProject& project);

} // namespace scarp
