#pragma once

#include "core/formats/ldtk/ldtk_values.h"

namespace scarp {

/// Adds the background image of `level`, if it has one.
[[nodiscard]] Result<> addLdtkBackground(LdtkProject& project, const JsonReader& level);

struct LdtkLayer {
    JsonReader instance;
    std::optional<JsonReader> definition;
    Point offset;
    Layer art = {};  ///< with its id and settings, if it has tiles
    Layer grid = {}; ///< the same, if it is an IntGrid
};

/// It takes the ids that the layer needs.
[[nodiscard]] LdtkLayer prepareLdtkLayer(LdtkProject& project, const JsonReader& instance);

/// Adds its cells and its tiles. `all` are the level's, of which it is one.
[[nodiscard]] Result<> addLdtkLayer(LdtkProject& project, const JsonReader& level, const LdtkRoles& roles,
                                    std::span<const LdtkLayer> all, const LdtkLayer& layer);

} // namespace scarp
