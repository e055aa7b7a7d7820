#pragma once

#include "core/level/ids.h"
#include "core/level/objects/object_set.h"

namespace scarp {

// Types, enums, prefabs and sprites' images together, and taking them from one level to another.

/// `change` is given every object: the level's, those of its prefabs, and each type's defaults. It has to
/// treat a type's value and an instance's alike. Linear in them all.
void editObjects(Level& level, const std::function<void(Object& object)>& change);

/// The same for their sprites, which `change` may take away.
void editSprites(Level& level, const std::function<void(std::optional<Sprite>& sprite)>& change);

/// The same for their properties, and those of paths, joints, layers and the level.
void editProperties(Level& level, const std::function<void(Property& property)>& change);

/// As editObjects(), with no copies. `visit` also gets words for an error, such as "object", and an id.
void forEachObject(
    const Level& level,
    const std::function<void(const Object& object, std::string_view noun, std::string_view id)>& visit);

/// Refuses a sprite that checkSprite() does, and names what has it.
[[nodiscard]] Result<> checkSprites(const Level& level);

/// Makes the level's types, enums and prefabs those of `from`, as replaceType(), removeType() and their like
/// do. The level must have the tilesets that their sprites name. On failure it is unspecified.
[[nodiscard]] Result<> adoptObjectDefinitions(Level& level, const Level& from);

/// Adds those that the level lacks, and leaves those that it has. It needs the same tilesets.
[[nodiscard]] Result<> bringObjectDefinitions(Level& level, const Level& from);

/// Drops the prefabs, and each type, enum and image that nothing in the level uses.
void keepUsedObjectDefinitions(Level& level);

/// For pasting `copies`, which are from another level: adds what they need and the level lacks, with
/// tilesets.
[[nodiscard]] Result<> bringDefinitionsOf(Level& level, const Level& from, const ObjectSet& copies);

void renameTypes(Level& level, const FollowId& follow);
void renameEnums(Level& level, const FollowId& follow);

} // namespace scarp
