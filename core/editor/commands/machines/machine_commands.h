#pragma once

#include "core/editor/command.h"

namespace scarp {

// objectCommands() has these too.
[[nodiscard]] std::vector<Command> jointCommands();
[[nodiscard]] std::vector<Command> chainCommands();

/// Reads what is to hold a joint: the id of an object or a layer, or null for the backdrop.
void readHolder(const Level& level, const JsonReader& given, Joint& joint);

} // namespace scarp
