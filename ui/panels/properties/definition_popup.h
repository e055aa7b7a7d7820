#pragma once

#include "ui/panels/properties/property_row.h"

namespace scarp {

/// Where a property, or a type's field, gets its name and its type. A field gets its rules and its place too.
class DefinitionPopup {
public:
    /// For a new one if `row` is null. This and show() need the same stack of Dear ImGui's ids.
    void open(const PropertyRow* row);

    /// `call` sets the fields of whatever gets a new one. Returns whether it has added a row.
    bool show(Ui& ui, std::span<const PropertyRow> rows, const Call& call);

private:
    void showTypeRows(const Level& level);
    void showRuleRows();
    void showEnumChoice(const Level& level);
    [[nodiscard]] bool needsValues() const;
    [[nodiscard]] Call changeOfField(const Call& call) const;
    [[nodiscard]] Call changeOfProperty(const Level& level, const Call& call) const;

    std::optional<PropertyRow> original_; // none for a new one
    Property draft_;
    std::string values_; // of a choice or a new enum, with commas between them
};

/// Without empty ones, repeats, or the spaces round each.
[[nodiscard]] std::vector<std::string> splitAtCommas(std::string_view text);

} // namespace scarp
