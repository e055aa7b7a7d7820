#include "ui/panels/objects/object_form.h"

#include "core/editor/icons.h"
#include "core/level/definitions/object_type.h"
#include "core/level/objects/references.h"
#include "ui/panels/machines/link_rows.h"
#include "ui/panels/objects/body_rows.h"
#include <ranges>

namespace scarp {
namespace {

void showToolHints(const Workspace& workspace) {
    if (workspace.play) {
        wrappedText("Stop playing to place or move objects.", theme::faint);
        return;
    }
    for (const char* id : {"tool.place", "tool.arrange", "tool.path", "tool.joint"}) {
        text(commandNamed(id).label, theme::faint);
        ImGui::SameLine();
        rightText(keyOf(workspace, id), theme::faint);
    }
}

/// A drop-down list of definitions or layers for a field that holds the id of one. Returns the id that was
/// picked.
template <class List>
std::optional<std::string> pickId(const FormField& field, const List& items, std::string_view none) {
    const auto& current = std::get<std::string>(field.value);
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.id == current; });
    const std::string_view name = found != items.end() ? (*found).name : none;
    std::optional<std::string> picked;
    if (!beginDropDown("##id", field.mixed ? "Mixed" : name, ImGuiComboFlags_HeightLarge)) {
        return picked;
    }
    if (listRow(-1, none, !field.mixed && current.empty(), 0, theme::faint)) {
        picked = "";
    }
    int index = 0;
    for (const auto& item : items) {
        if (listRow(index++, item.name, !field.mixed && item.id == current)) {
            picked = item.id;
        }
    }
    ImGui::EndCombo();
    return picked;
}

void showTypeRow(Ui& ui, const FormSummary& summary) {
    const FormField& field = summary.fields["type"];
    const auto& type = std::get<std::string>(field.value);
    ImGui::PushID("type");
    rowLabel({.words = "Type", .mixed = field.mixed});
    leaveRoomForButtons(summary.anyHasOwnValues ? 2 : 1);
    if (const std::optional<std::string> picked = pickId(field, typesOf(ui.level()), "None")) {
        ui.calls.push_back(withArgument(*summary.call, "type", *picked));
    }
    if (summary.anyHasOwnValues && rowButton(icon::revert, "Revert all values to the type's", 1)) {
        ui.calls.push_back({"object.revert", {summary.call->arguments[0]}});
    }
    if (type.empty() || field.mixed) {
        if (rowButton(icon::plus, "Make a type from it")) {
            ui.triggers.emplace_back("selection.saveType");
        }
    } else if (rowButton(icon::edit, "Edit the type")) {
        ui.tools.type = type;
        ui.tools.placing = Placing::Type;
        ui.preferences.inspected = Inspected::Type;
    }
    ImGui::PopID();
}

void showLayerRow(Ui& ui, const FormSummary& summary) {
    const FormField& field = summary.fields["layer"];
    ImGui::PushID("layer");
    rowLabel({"On layer", "The layers in front of it hide the object, and it gives the object its parallax",
              false, field.mixed});
    if (const auto picked = pickId(field, std::views::reverse(ui.level().layers), "In front of all")) {
        ui.calls.push_back(withArgument(*summary.call, "layer", *picked));
    }
    ImGui::PopID();
}

/// With several, it is the middle of them all, and moves them all.
void showCenterRow(Ui& ui, const FormSummary& summary, std::span<const std::size_t> indices) {
    ImGui::PushID("centre");
    rowLabel({"Centre"});
    FormValue center = summary.center;
    if (editFormValue(center, summary.fields.entryFor(false),
                      {-limits::coordinate / 2, limits::coordinate / 2})) {
        // An adjustment starts from the last finished edit each time.
        const Point by = std::get<Point>(center) -
                         centerOf(copiesOf(ui.workspace.level(), {{indices.begin(), indices.end()}, {}}));
        ui.adjustments.push_back({"object.move", {summary.call->arguments[0], {"by", toJson(by)}}});
    }
    ImGui::PopID();
}

/// A group's name is taken when typing ends: on the way it might be that of another group.
void showGroupAndFlags(Ui& ui, const FormSummary& summary) {
    const FormField& group = summary.fields["group"];
    const auto& name = std::get<std::string>(group.value);
    ImGui::PushID("group");
    rowLabel({"Group", "Those with the same group are selected and moved as one", false, group.mixed});
    if (const auto entered =
            enteredText("##group", group.mixed ? "" : name, group.mixed ? "Mixed" : "None")) {
        ui.calls.push_back(withArgument(*summary.call, "group", *entered));
    }
    ImGui::PopID();
    summary.fields.show(ui, *summary.call, {"visible", "locked"});
}

} // namespace

void ObjectForm::showChoice(Ui& ui) {
    const Level& level = ui.level();
    std::string summary =
        selected_->empty() ? "Select an object" : counted(std::ssize(selected_->objects), "object");
    if (!selected_->paths.empty()) {
        summary = (selected_->objects.empty() ? "" : summary + ", ") +
                  counted(std::ssize(selected_->paths), "path");
    }
    if (selected_->empty() && !selected_->joints.empty()) {
        summary = counted(std::ssize(selected_->joints), "joint");
    }
    const bool isOne = selected_->size() == 1 && objects_.first != nullptr;
    leaveRoomForButtons(2);
    labelNextItem("The selected object");
    if (const auto picked = choices_.show(ui.workspace, TargetList::Scope::Objects,
                                          isOne ? objects_.first->id : "", summary)) {
        ui.selectedObjects = {std::get<std::string>(*picked)};
        if (!ui.tools.tool->worksOnObjects()) {
            ui.triggers.emplace_back("tool.arrange");
        }
        const std::optional<std::size_t> index = indexOfObject(level, std::get<std::string>(*picked));
        if (index &&
            !ui.workspace.view().camera.visible().contains(toPixel(level.objects[*index].center()))) {
            ui.calls.push_back({"view.center", {{"at", toJson(level.objects[*index].center())}}});
        }
    }
    ImGui::SameLine(0, px(2));
    commandButton(ui, "selection.front", icon::front);
    ImGui::SameLine(0, 0);
    commandButton(ui, "selection.back", icon::back);
}

void ObjectForm::showObjects(Ui& ui, SheetPictures& pictures) {
    const Call& call = *objects_.call;
    objects_.fields.show(ui, call, {"name"});
    showTypeRow(ui, objects_);
    objectProperties_.show(ui, objects_.properties, call, objects_.count);
    ImGui::Separator();
    showCenterRow(ui, objects_, selected_->objects);
    if (objects_.count == 1) {
        showShapeRows(ui, objects_);
    }
    objects_.fields.show(ui, call, {"angle", "scale"});
    showSpriteRows(ui, objects_, pictures, showsSprite_);
    showKindRows(ui, objects_, [&] { showTriggerRows(ui, objects_, choices_); });
    showPhysicsRows(ui, objects_, [&] { showPathRow(ui, objects_, choices_); });
    showJointsOf(ui, selected_->objects);
    showLayerRow(ui, objects_);
    showGroupAndFlags(ui, objects_);
    if (objects_.count == 1) {
        showIdRow(objects_.first->id);
    }
}

void ObjectForm::showPaths(Ui& ui) {
    if (objects_.count > 0) {
        ImGui::Separator();
        heading(paths_.count == 1 ? "The path" : "The paths");
    }
    paths_.fields.show(ui, *paths_.call, paths_.fields.namesBut({"group", "visible", "locked"}));
    showGroupAndFlags(ui, paths_);
    if (paths_.count == 1) {
        const LevelPath& path = ui.level().paths[selected_->paths[0]];
        formLabel("Points");
        text(withCommas(std::ssize(path.points)), theme::faint);
        showIdRow(path.id);
    }
    pathProperties_.show(ui, paths_.properties, *paths_.call, paths_.count);
}

void ObjectForm::show(Ui& ui, SheetPictures& pictures) {
    // A drag of many is not followed, as that would go through them all in each frame.
    const auto selected = selectedOf(ui.workspace);
    const Level& level = ui.tools.gesture && selected->size() > 1 ? ui.workspace.level() : ui.level();
    if (selected != selected_ || level.objects != level_.objects || level.paths != level_.paths ||
        level.types != level_.types || level.enums != level_.enums) {
        selected_ = selected;
        level_ = level;
        objects_ = summarizeObjects(level_, selected_->objects);
        paths_ = summarizePaths(level_, selected_->paths);
    }
    showChoice(ui);
    if (selected_->empty() && !selected_->joints.empty()) {
        joints_.show(ui, selected_->joints);
    } else if (selected_->empty()) {
        showToolHints(ui.workspace);
    }
    // What is being typed must not go to whatever is selected next.
    if (objects_.count > 0) {
        ImGui::PushID(fmt::format("objects {} {}", selected_->objects.back(), objects_.count).c_str());
        showObjects(ui, pictures);
        ImGui::PopID();
    }
    if (paths_.count > 0) {
        ImGui::PushID(fmt::format("paths {} {}", selected_->paths.back(), paths_.count).c_str());
        showPaths(ui);
        ImGui::PopID();
    }
}

} // namespace scarp
