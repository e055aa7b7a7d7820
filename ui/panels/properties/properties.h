#pragma once

#include "ui/panels/properties/definition_popup.h"
#include "ui/panels/properties/value_editor.h"

namespace scarp {

/// The part of the inspector that lists, edits, adds and removes properties, or a type's fields.
class PropertiesForm {
public:
    /// `call` is the command that sets the fields of whatever has them.
    void show(Ui& ui, const Properties& properties, const Call& call);

    /// The rows that are fields of a type come first, and then the heading. `count` is how many things the
    /// form is for.
    void show(Ui& ui, std::span<const PropertyRow> rows, const Call& call, std::size_t count);

private:
    /// Returns whether its definition is asked for.
    bool showRow(Ui& ui, const PropertyRow& row, std::size_t count);

    ValueEditor values_;
    DefinitionPopup definition_;
    bool reveals_ = false; // a row that has just been added
};

} // namespace scarp
