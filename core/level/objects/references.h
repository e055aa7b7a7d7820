#pragma once

#include "core/level/level.h"

#include <span>

namespace scarp {

// Finding objects and paths by id, and the properties that name them. No edit leaves one that names
// something which is not there. Finding and each item of an edit are logarithmic in the level's objects.

[[nodiscard]] std::optional<std::size_t> indexOfObject(const Level& level, std::string_view id);
[[nodiscard]] std::optional<std::size_t> indexOfPath(const Level& level, std::string_view id);

/// A path's index, or an error that suggests the nearest id.
[[nodiscard]] Result<std::size_t> findPath(const Level& level, std::string_view id);

/// Objects, paths and layers have their ids from one supply.
[[nodiscard]] bool isIdTaken(const Level& level, std::string_view id);

/// Refuses an object, path or enum that the level lacks. References into other levels pass.
[[nodiscard]] Result<> checkReferences(const Level& level, const Properties& properties);

/// Those of the level, its layers, its objects and its paths.
[[nodiscard]] Result<> checkReferences(const Level& level);

/// Removes objects and paths, and empties the references to them.
void removeObjects(Level& level, std::span<const std::string> ids);

/// From its id, name and place, so that a script gives the same level each time.
[[nodiscard]] std::string uidOfNew(const Object& object);
[[nodiscard]] std::string uidOfNew(const LevelPath& path);

/// `stem` with a number that the level has never given out.
[[nodiscard]] std::string takeObjectId(Level& level, std::string_view stem);

} // namespace scarp
