#pragma once

#include "ui/shell/ui.h"

namespace scarp {

/// The undo steps by name. A click goes back or forward to one.
class HistoryPanel {
public:
    void show(Ui& ui);

private:
    std::size_t position_ = 0; // that was last scrolled to
};

} // namespace scarp
