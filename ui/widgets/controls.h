#pragma once

#include "core/base/drawing/camera.h"

#include <string>
#include <string_view>

// What can be clicked, by the words that a user knows it by. Tests find controls here, so that they go on
// working when the layout changes. The widgets of widgets.h label themselves.

namespace scarp {

struct Control {
    std::string label; ///< its text, the label of its row in a form, or for an icon its tooltip
    ScreenRect area;
};

void labelLastItem(std::string_view label);

/// For a part of a widget, such as one tile of a sheet.
void labelArea(std::string_view label, ScreenRect area);

/// For a widget that is about to be submitted. The area is a square at its left end.
void labelNextItem(std::string_view label);

} // namespace scarp
