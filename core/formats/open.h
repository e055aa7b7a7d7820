#pragma once

#include "core/formats/importers.h"

namespace scarp {

/// What becomes of a choice that names nothing in a map.
enum class UnknownNames : std::uint8_t { Refuse, Ignore };

/// Reads a level file, or imports anything in the table of importers. They are told apart by content. Errors
/// name the file.
[[nodiscard]] Result<OpenedLevel> openLevel(const Path& path, const ImportOptions& options = {},
                                            Progress* progress = nullptr,
                                            UnknownNames unknownNames = UnknownNames::Refuse);

struct PlacedLevel {
    std::string name;        ///< fit for a file
    std::optional<Pixel> at; ///< in the world
    OpenedLevel opened;
};

/// Every level of another editor's project or world. Each has the definitions of those before it.
[[nodiscard]] Result<std::vector<PlacedLevel>> importAllLevels(const Path& path, const ImportOptions& options,
                                                               Progress* progress = nullptr);

/// Atomic, like writeFile().
[[nodiscard]] Result<> saveLevel(const Level& level, const Path& path);

} // namespace scarp
