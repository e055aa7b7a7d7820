#pragma once

#include <functional>
#include <optional>
#include <string_view>

// What the rows of every list answer to: the right button, and a drag to another place.

namespace scarp {

/// Shows the popup `id` while it is open, spaced as a menu whatever the list's own style is. Returns whether
/// it is open.
bool popupMenu(const char* id, const std::function<void()>& showItems);

/// Gives the last item a menu for the right button. Returns whether that has just been pressed on it.
bool contextMenu(const std::function<void()>& showItems);

enum class ListFlow : bool { Down, Across };

/// Places in a list. `to` is where the row is afterwards.
struct RowMove {
    int from;
    int to;
};

/// Lets the last item be dragged among the rows that have the same `list`, and shows where it would land.
/// Returns the move when another row is dropped on this one.
[[nodiscard]] std::optional<RowMove> dragToReorder(const char* list, int index, std::string_view name,
                                                   ListFlow flow = ListFlow::Down);

} // namespace scarp
