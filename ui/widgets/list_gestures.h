#pragma once

#include "core/base/geometry.h"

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

/// Lets the rows of a list be dragged to other places, and shows where one would land. It lives for one
/// frame.
class ListDrag {
public:
    /// `list` tells this list's rows from those of others.
    explicit ListDrag(const char* list, ListFlow flow = ListFlow::Down) : list_(list), flow_(flow) {}

    /// Makes the last item the next row.
    void addRow(std::string_view name);

    /// After the last row, below which a drop means the end. Returns the move if a row has just been dropped.
    [[nodiscard]] std::optional<RowMove> finish();

private:
    void offerGap(bool after);

    const char* list_;
    ListFlow flow_;
    int rows_ = 0;
    Point lastFrom_; // the corners of the last row, on the screen
    Point lastTo_;
    std::optional<RowMove> move_;
};

/// Whether it is over the current window, even while it drags something.
[[nodiscard]] bool isPointerInList();

/// Scrolls the current window while the pointer, which is dragging something, is at or past its top or
/// bottom.
void scrollUnderDrag();

} // namespace scarp
