#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// The menu that a tool asks for when the right button is pressed in the view.
class ViewportMenu {
public:
    void show(Ui& ui);

private:
    bool open_ = false;
};

} // namespace scarp
