#pragma once

#include "core/editor/document/source_watch.h"
#include "ui/shell/ui.h"

namespace scarp {

/// The bars above the viewport that wait for an answer.
class Banners {
public:
    /// Takes what they need off the top of `room`.
    void show(Ui& ui, ScreenRect& room);

private:
    void showChangedSources(Ui& ui, ScreenRect& room);

    SourceWatch sources_;
    std::vector<Path> changedSources_;
};

} // namespace scarp
