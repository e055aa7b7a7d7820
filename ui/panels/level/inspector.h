#pragma once

#include "ui/panels/level/properties.h"
#include "ui/panels/tiles/tile_inspector.h"

namespace scarp {

/// The fields of the active layer, the active material, the selected objects, the level or the picked tiles.
class Inspector {
public:
    void show(Ui& ui, SheetPictures& pictures);

private:
    void showLayer(Ui& ui);
    void showObject(Ui& ui);
    void showLevel(Ui& ui);

    PropertiesForm properties_;
    TileInspector tiles_;
    std::optional<int> lastWaterLine_;
};

} // namespace scarp
