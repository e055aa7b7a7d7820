#pragma once

#include "core/formats/common/draft/level_draft.h"
#include "core/io/json/json_reader.h"

namespace scarp {

/// An LDtk project, with the draft of one of its levels.
struct LdtkProject {
    JsonReader reader;
    Path folder;
    LevelDraft& draft;
    std::map<int, std::string> tilesets = {}; ///< the level's, by LDtk's numbers. Empty for one with no image

    /// One of the definitions in a list, such as "layers", by its number.
    [[nodiscard]] std::optional<JsonReader> definitionOf(std::string_view list, const JsonReader& uid) const;

    /// Null if it has none.
    [[nodiscard]] const Tileset* tilesetOf(const JsonReader& uid) const;

    /// Adds all of them to the level.
    [[nodiscard]] Result<> readTilesets();
};

struct LdtkLevel {
    std::string name; ///< its own, or where that is not enough, its world's and a slash before it
    JsonReader reader;
    Pixel at; ///< in the world
};

[[nodiscard]] std::vector<LdtkLevel> ldtkLevelsOf(const JsonReader& project);

/// The level's own file. Null if the project holds all of it.
[[nodiscard]] Result<Json> loadExternalLevel(const JsonReader& level, const Path& folder);

} // namespace scarp
