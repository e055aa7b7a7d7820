#pragma once

#include "core/colliders/census.h"
#include "ui/ui.h"

namespace scarp {

/// The switch between collider kinds, with what each would take on this level.
class CollidersPanel {
public:
    void show(Ui& ui);

private:
    ColliderCensus census_;
};

} // namespace scarp
