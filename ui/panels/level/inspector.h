#pragma once

#include "ui/panels/objects/object_form.h"
#include "ui/panels/objects/type_form.h"
#include "ui/panels/properties/properties.h"
#include "ui/panels/tiles/tile_inspector.h"

namespace scarp {

/// The fields of the active layer, the active material, the selected objects, a type, the level or the picked
/// tiles.
class Inspector {
public:
    void show(Ui& ui, SheetPictures& pictures);

private:
    void showLayer(Ui& ui);
    void showLevel(Ui& ui);

    PropertiesForm properties_;
    ObjectForm objects_;
    TypeForm types_;
    TileInspector tiles_;
    std::optional<int> lastWaterLine_;
};

} // namespace scarp
