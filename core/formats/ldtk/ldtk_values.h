#pragma once

#include "core/formats/ldtk/ldtk_project.h"

namespace scarp {

/// What a number of an IntGrid stands for. Its material and its terrain have its id.
struct IntGridValue {
    std::string id;
    MaterialId material = 0;
    ImportRole role = ImportRole::Solid;
    int group = 0; ///< 0 for none
};

struct IntGrid {
    std::map<int, IntGridValue> values; ///< by number
    std::map<int, std::string> groups;  ///< the ids of their terrains, by number
    bool hasTerrains = false;           ///< otherwise all of it is plain solid blocks
};

/// The roles of a project's IntGrid values and tile layers, by the numbers of the layers' definitions.
struct LdtkRoles {
    std::map<int, IntGrid> grids;
    std::map<int, ImportRole> tileLayers;
};

/// Gives the level a material for each value, and the terrains that it needs. Values that `layers` have and
/// their definitions lack count too.
[[nodiscard]] Result<LdtkRoles> settleLdtkRoles(LdtkProject& project, std::span<const JsonReader> layers);

/// The numbers in an IntGrid layer's cells, row by row.
[[nodiscard]] Result<std::vector<int>> readIntGrid(const JsonReader& layer);

} // namespace scarp
