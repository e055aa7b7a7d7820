#pragma once

#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/level/objects/object_set.h"

namespace scarp {

// What the commands on objects, paths and their definitions share.

/// The argument "object": the id of an object, a path or a group, or a list of such.
[[nodiscard]] ObjectIndices readObjects(const Level& level, const JsonReader& arguments);

/// The argument "id", or else one that is made up from `stem`.
[[nodiscard]] std::string readNewObjectId(Level& level, const JsonReader& arguments, std::string_view stem);

/// The arguments, with a sprite's image loaded into the level and named by its id, and null for a type,
/// layer, group or link as empty text. Read fields from this with a JsonReader of its own.
[[nodiscard]] Json withImageLoaded(Level& level, const JsonReader& arguments);

/// Refuses what names something that the level lacks, and the given properties if they break their rules.
void checkProperties(const Level& level, const JsonReader& arguments, const Properties& properties);

/// The fields that objects and types have alike. A new kind brings its body and colour, and "role" what that
/// needs.
void readObjectFields(const JsonReader& arguments, Object& object);

/// The box of its sprite, centred on the origin.
[[nodiscard]] ObjectShape shapeOfSprite(const Level& level, const Sprite& sprite);

/// Gives it the outline of its sprite, which stays where it is. Reads the argument "tolerance".
void traceSprite(const Level& level, const JsonReader& arguments, Object& object);

/// Reads and checks those that are given.
void readPathFields(const Level& level, const JsonReader& arguments, LevelPath& path);

// objectCommands() has these too.
[[nodiscard]] std::vector<Command> arrangeCommands();
[[nodiscard]] std::vector<Command> stampCommands();
[[nodiscard]] std::vector<Command> scatterCommands();
[[nodiscard]] std::vector<Command> pathCommands();
[[nodiscard]] std::vector<Command> typeCommands();
[[nodiscard]] std::vector<Command> enumCommands();
[[nodiscard]] std::vector<Command> prefabCommands();

} // namespace scarp
