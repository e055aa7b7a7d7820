#pragma once

#include "core/base/geometry.h"

#include <string>

namespace scarp {

enum class Button : std::uint8_t { Left, Right, Middle };

struct Modifiers {
    bool control = false;
    bool shift = false;
    bool alt = false;
};

/// What the user did, free of any window library.
struct InputEvent {
    enum class Kind : std::uint8_t {
        Move,
        Leave,
        Press,
        Release,
        Wheel,
        KeyDown,
        KeyUp,
        Text,
        Drop,
        Close,
        Unfocus,
        Refresh
    };

    Kind kind = Kind::Move;
    Point at = {}; ///< Move: in framebuffer pixels
    Button button = Button::Left;
    double wheel = 0; ///< notches, positive away from the user

    /// A key's name as on the user's layout ("Z", "[", "Home"), typed UTF-8, or a dropped file's path.
    std::string text = {};
    Modifiers modifiers = {}; ///< of buttons and keys, as they are after the event
    bool repeat = false;      ///< KeyDown: the key is being held
};

} // namespace scarp
