#pragma once

#include "ui/panels/level/properties.h"

namespace scarp {

/// The fields of the active layer, the active material, the selected objects or the level.
class Inspector {
public:
    void show(Ui& ui);

private:
    void showLayer(Ui& ui);
    void showObject(Ui& ui);
    void showLevel(Ui& ui);

    PropertiesForm properties_;
    std::optional<int> lastWaterLine_;
};

} // namespace scarp
