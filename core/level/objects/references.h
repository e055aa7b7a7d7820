#pragma once

#include "core/level/level.h"

#include <span>

namespace scarp {

// Finding objects, paths and joints by id, and what names them. No edit leaves one that names
// something which is not there. Finding and each item of an edit are logarithmic in the level's objects.

[[nodiscard]] std::optional<std::size_t> indexOfObject(const Level& level, std::string_view id);
[[nodiscard]] std::optional<std::size_t> indexOfPath(const Level& level, std::string_view id);
[[nodiscard]] std::optional<std::size_t> indexOfJoint(const Level& level, std::string_view id);

/// An index, or an error that suggests the nearest id.
[[nodiscard]] Result<std::size_t> findPath(const Level& level, std::string_view id);
[[nodiscard]] Result<std::size_t> findJoint(const Level& level, std::string_view id);

/// Objects, paths, joints and layers have their ids from one supply.
[[nodiscard]] bool isIdTaken(const Level& level, std::string_view id);

/// Refuses an object, path or enum that the level lacks. References into other levels pass.
[[nodiscard]] Result<> checkReferences(const Level& level, const Properties& properties);

/// Refuses a path, target or trigger that the level lacks.
[[nodiscard]] Result<> checkObjectLinks(const Level& level, const Object& object);

/// Refuses ends that the level lacks, and an object that is joined to itself.
[[nodiscard]] Result<> checkJointEnds(const Level& level, const Joint& joint);

/// All of these, for the level, its layers, its objects, its paths and its joints.
[[nodiscard]] Result<> checkReferences(const Level& level);

/// Removes objects, paths and joints, and empties the references to them. An object's joints go with it.
void removeObjects(Level& level, std::span<const std::string> ids);

/// From its id, name and place, so that a script gives the same level each time.
[[nodiscard]] std::string uidOfNew(const Object& object);
[[nodiscard]] std::string uidOfNew(const LevelPath& path);

/// A joint has no place of its own, so the uid of its object `a` stands in for that.
[[nodiscard]] std::string uidOfNew(const Joint& joint, std::string_view uidOfA);

/// `stem` with a number that the level has never given out.
[[nodiscard]] std::string takeObjectId(Level& level, std::string_view stem);

} // namespace scarp
