#pragma once

#include "ui/shell/ui.h"
#include "ui/widgets/ui_texture.h"

namespace scarp {

/// The whole level, with a frame round what is in view. Dragging on it moves the view.
class Minimap {
public:
    void show(Ui& ui);

private:
    void sync(const Level& level, int step);

    Level shown_;
    std::vector<Object> scenery_; // that the picture has
    int step_ = 0;
    UiTexture picture_;
};

} // namespace scarp
