#pragma once

#include "ui/panels/flatland/flatland_tracer.h"
#include "ui/shell/ui.h"
#include "ui/widgets/ui_texture.h"

namespace scarp {

/// The strip that the camera sees: in the dock, or in play from inside, over the whole window.
class FlatlandPanel {
public:
    /// For the line of the dock's tabs.
    static void showControls(Ui& ui, const FlatlandTracer& tracer);
    void show(Ui& ui, const FlatlandTracer& tracer);

    /// Returns the corner that it leaves open for the map.
    [[nodiscard]] ScreenRect showInside(Ui& ui, const FlatlandTracer& tracer, ScreenRect room);

private:
    /// Returns the strip's top and bottom.
    std::pair<float, float> prepare(const TracedView& traced, StripStyle style, float top, float bottom);

    UiTexture strip_;
};

} // namespace scarp
