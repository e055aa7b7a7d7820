#pragma once

#include "ui/widgets/fields.h"

#include <variant>

namespace scarp {

// Rows of a form whose value may come from a type, or stand for those of many things.

/// One of the names of an enum of the program's own.
struct FormChoice {
    std::size_t index = 0;
    std::span<const std::string_view> names;

    friend bool operator==(const FormChoice& a, const FormChoice& b) { return a.index == b.index; }
};

using FormValue = std::variant<bool, int, double, Point, Color, std::string, FormChoice>;

[[nodiscard]] Json formValueToJson(const FormValue& value);

/// How a row takes its value.
enum class Entry : std::uint8_t {
    Live,  ///< at each key and each move of the pointer
    Typed, ///< numbers and text only once typing ends, since a change is slow
    Mixed, ///< likewise, and it shows no value
};

struct RowLabel {
    std::string_view words;
    std::string_view help = {};
    bool own = false;   ///< in place of a type's value
    bool mixed = false; ///< which is noted among the controls
    bool wrong = false;
};

/// As formLabel(). An own value's label is marked, and has a button to revert it. Returns whether that was
/// pressed.
bool rowLabel(const RowLabel& label);

/// Returns whether there is a new value, which is within `range`. `speed` is as for editNumbers().
bool editFormValue(FormValue& value, Entry entry, Between range, float speed = 0);

/// Queues a row's change: as an adjustment while more may follow, and else as a command, which says if it is
/// refused.
void submitChange(Ui& ui, Entry entry, Call change);

/// Has the next widget leave room for icon buttons at the end of its row.
void leaveRoomForButtons(int count);

/// One of those. The last has place 0, and the one before it place 1.
bool rowButton(const char* icon, std::string_view tip, int place = 0, bool on = false);

/// All the finite numbers in a text, which commas or spaces keep apart. None if it has anything else.
[[nodiscard]] std::vector<double> parseNumbers(std::string_view words);

} // namespace scarp
