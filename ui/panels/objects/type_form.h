#pragma once

#include "ui/panels/properties/properties.h"
#include "ui/widgets/sheet_view.h"

namespace scarp {

struct ObjectType;

/// The inspector's form for the type or the prefab that is selected in the palette, and for the enums.
class TypeForm {
public:
    void show(Ui& ui, SheetPictures& pictures);

private:
    void showType(Ui& ui, const ObjectType& type, SheetPictures& pictures);

    PropertiesForm fields_;
    bool showsSprite_ = true;
};

} // namespace scarp
