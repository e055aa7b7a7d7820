#pragma once

#include "core/editor/command.h"
#include "core/editor/document/selection.h"
#include "core/io/json/json_reader.h"

// What the selection's commands share with the clipboard's. A `label` names the undo step that one makes.

namespace scarp {

/// Makes `selection` the editor's, in its new place.
void placeSelection(Workspace& workspace, const JsonReader& arguments, GroundSelection selection,
                    const char* label);

/// Deletes the selected ground, or else the objects, or else the joints.
void discardSelection(Workspace& workspace, const JsonReader& arguments, const char* label);

/// Commits `level` with the copies added, and selects them.
void addAndSelect(Workspace& workspace, const JsonReader& arguments, Level level, ObjectSet copies,
                  Point offset, const char* label);

/// Ground or objects.
[[nodiscard]] const char* needsEither(const Workspace& workspace);

/// A command with no arguments, for a key and for scripts.
[[nodiscard]] Command onSelection(std::string_view id, std::string_view label, std::string_view key,
                                  std::function<void(Workspace&, const JsonReader&)> run,
                                  const char* (*whyDisabled)(const Workspace&) = needsEither);

// selectionCommands() has these too.
[[nodiscard]] std::vector<Command> clipboardCommands();

} // namespace scarp
