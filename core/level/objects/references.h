#pragma once

#include "core/level/level.h"

// Properties that name objects. No edit leaves one that names an object which is not there.

namespace scarp {

/// Logarithmic in the objects, as is each object of the edits below.
[[nodiscard]] std::optional<std::size_t> indexOfObject(const Level& level, std::string_view id);

[[nodiscard]] Result<> checkReferences(const Level& level, const Properties& properties);

/// Those of the level, its layers and its objects.
[[nodiscard]] Result<> checkReferences(const Level& level);

/// Removes objects, and empties the references to them.
void removeObjects(Level& level, std::span<const std::string> ids);

/// Adds objects in front, moved by `offset`, and returns their ids. One whose id is taken gets the next free
/// number on it. References among them follow, and those to objects that the level lacks are emptied.
[[nodiscard]] Result<std::vector<std::string>> addCopies(Level& level, std::vector<Object> copies,
                                                         Point offset);

/// From its id, name and place, so that a script gives the same level each time.
[[nodiscard]] std::string uidOfNew(const Object& object);

/// `stem` with a number that the level has never given out.
[[nodiscard]] std::string takeObjectId(Level& level, std::string_view stem);

} // namespace scarp
