#include "ui/panels/properties/properties.h"

#include "core/editor/icons.h"

namespace scarp {

bool PropertiesForm::showRow(Ui& ui, const PropertyRow& row, std::size_t count) {
    const Property& property = row.property;
    std::string help = property.rules.help;
    if (row.holders < count) {
        help += fmt::format("{}Only {} of the {} have this, and a change goes to those.",
                            help.empty() ? "" : "\n", withCommas(static_cast<std::int64_t>(row.holders)),
                            withCommas(static_cast<std::int64_t>(count)));
    }
    if (rowLabel({property.name, help, row.own, row.entry == Entry::Mixed, !row.problem.empty()})) {
        ui.calls.push_back(
            {"object.revert", {row.call->arguments[0], {"properties", Json::Array{property.name}}}});
    }
    values_.show(ui, row, row.isField ? 0 : 1);
    const bool asked =
        !row.isField && rowButton(icon::more, fmt::format("Rename, retype or remove {}", property.name));
    values_.showItems(ui, row);
    if (!row.problem.empty()) {
        wrappedText(row.problem, theme::bad);
        labelLastItem(row.problem);
    }
    return asked;
}

void PropertiesForm::show(Ui& ui, const Properties& properties, const Call& call) {
    show(ui, rowsOf(properties, call), call, 1);
}

void PropertiesForm::show(Ui& ui, std::span<const PropertyRow> rows, const Call& call, std::size_t count) {
    const auto showRows = [&](bool fields) {
        for (const PropertyRow& row : rows) {
            ImGui::PushID(static_cast<int>(&row - rows.data()));
            const bool asked = row.isField == fields && showRow(ui, row, count);
            ImGui::PopID();
            if (asked) {
                definition_.open(&row);
            }
        }
    };
    ImGui::PushID("properties");
    showRows(true);
    const bool isType = call.id == "type.set";
    const char* title = isType ? "Fields" : "Properties";
    if (!std::ranges::all_of(rows, &PropertyRow::isField) || (isType && !rows.empty())) {
        ImGui::Separator();
        heading(title);
    } else { // a heading would seem to be that of the rows below
        formLabel(title);
        text("None", theme::faint);
    }
    if (rowButton(icon::plus, isType ? "Add a field" : "Add a property of your own, for the game to read")) {
        definition_.open(nullptr);
    }
    showRows(false);
    if (reveals_ && !ImGui::IsItemVisible()) {
        ImGui::SetScrollHereY(1);
    }
    reveals_ = definition_.show(ui, rows, call);
    ImGui::PopID();
}

} // namespace scarp
