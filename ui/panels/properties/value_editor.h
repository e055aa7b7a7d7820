#pragma once

#include "ui/panels/properties/property_row.h"
#include "ui/panels/properties/target_list.h"

namespace scarp {

/// The widgets for a property's value, whatever its type.
class ValueEditor {
public:
    /// The rest of a row, but for room for `buttons` at its end. For a list, showItems() has the rows below.
    void show(Ui& ui, const PropertyRow& row, int buttons);
    void showItems(Ui& ui, const PropertyRow& row);

private:
    void showValue(Ui& ui, const PropertyRow& row, std::size_t item, int buttons);
    void showTarget(Ui& ui, const PropertyRow& row, std::size_t item, int buttons);

    TargetList targets_;
};

} // namespace scarp
