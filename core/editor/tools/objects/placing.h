#pragma once

#include "core/editor/tools/options_form.h"
#include "core/editor/workspace.h"
#include "core/level/objects/object_set.h"
#include <charconv>

namespace scarp {

// The tool that places plain shapes, instances of a type, and prefabs.

/// A shape of that form at the size that suits `kind`, round the origin. A polygon is a box.
[[nodiscard]] ObjectShape presetShape(ObjectKind kind, PlaceAs form);

/// What a click would place.
[[nodiscard]] ObjectSet objectsToPlace(const Workspace& workspace, const ActiveTool& options, Point at);

/// The point of an object that snaps to the grid.
[[nodiscard]] Point snappingCornerOf(const Level& level, const Object& object);

/// "Spawn", then "Spawn 2". An id's number counts all objects, and would be a puzzling name.
template <class List>
[[nodiscard]] std::string freeName(const List& items, const std::string& stem) {
    std::int64_t highest = 0;
    for (const auto& item : items) {
        int number = item.name == stem ? 1 : 0;
        if (const std::string_view name = item.name;
            name.size() > stem.size() && name.starts_with(stem) && name[stem.size()] == ' ') {
            std::from_chars(name.data() + stem.size() + 1, name.data() + name.size(), number);
        }
        highest = std::max<std::int64_t>(highest, number);
    }
    return highest == 0 ? stem : fmt::format("{} {}", stem, highest + 1);
}

// For its row of the tool table.

/// Adds what the gesture places, unless it has hold of something.
[[nodiscard]] std::optional<Call> placeCall(const Workspace& workspace, const Gesture& gesture);
void placeOptions(const Workspace& workspace, ToolOptions& options, OptionsForm& form);
void adaptPlace(ActiveTool& active);

} // namespace scarp
