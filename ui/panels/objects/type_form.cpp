#include "ui/panels/objects/type_form.h"

#include "core/editor/icons.h"
#include "core/editor/tools/objects/placing.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "ui/panels/objects/body_rows.h"
#include "ui/panels/objects/enum_form.h"
#include "ui/panels/objects/object_picture.h"

namespace scarp {
namespace {

PlaceAs formOfShape(const ObjectShape& shape) {
    constexpr std::array parametric = {PlaceAs::RoundedBox, PlaceAs::Capsule, PlaceAs::Triangle,
                                       PlaceAs::Regular,    PlaceAs::Star,    PlaceAs::Ring};
    if (const auto* found = std::get_if<ParametricShape>(&shape)) {
        return parametric[static_cast<std::size_t>(found->form)];
    }
    if (std::holds_alternative<Polygon>(shape)) {
        return PlaceAs::Polygon;
    }
    return std::holds_alternative<Circle>(shape) ? PlaceAs::Circle : PlaceAs::Box;
}

void showShapeChoice(Ui& ui, const Object& defaults, const Call& call) {
    PlaceAs form = formOfShape(defaults.shape);
    if (formRow("Shape", form)) {
        const ObjectShape shape = form == PlaceAs::Polygon
                                      ? Polygon{outlineOf(defaults.shape, 0)}
                                      : fittedTo(presetShape(ObjectKind::Plain, form), boxOf(defaults.shape));
        ui.calls.push_back(withArgument(call, "shape", toJson(shape)));
    }
}

void showNameRow(Ui& ui, std::string name, const Call& call) {
    if (formRow("Name", name)) {
        ui.adjustments.push_back(withArgument(call, "name", name));
    }
}

void showPrefab(Ui& ui, const Prefab& prefab, SheetPictures& pictures) {
    const Call call = {"prefab.set", {{"prefab", prefab.id}}};
    showNameRow(ui, prefab.name, call);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(120)});
    drawObjectPicture(ui.level(), prefab.contents.objects, prefab.contents.paths, pictures,
                      ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    wrappedText(
        fmt::format(
            "A prefab of {}, {} and {}. Placing it makes copies, which stay as they are when it changes.",
            counted(std::ssize(prefab.contents.objects), "object"),
            counted(std::ssize(prefab.contents.paths), "path"),
            counted(std::ssize(prefab.contents.joints), "joint")),
        theme::faint);
    ImGui::BeginDisabled(selectedOf(ui.workspace)->empty());
    if (textButton("Replace with the selection", {-FLT_MIN, 0})) {
        ui.calls.push_back(withArgument(call, "object", selectedIds(ui.workspace)));
    }
    ImGui::EndDisabled();
    showIdRow(prefab.id);
}

} // namespace

void TypeForm::showType(Ui& ui, const ObjectType& type, SheetPictures& pictures) {
    const FormSummary summary = summarizeType(type);
    const Call& call = *summary.call;
    showNameRow(ui, type.name, call);
    fields_.show(ui, summary.properties, call, 1);
    ImGui::Separator();
    showSpriteRows(ui, summary, pictures, showsSprite_);
    showKindRows(ui, summary);
    if (!type.defaults.isMarker()) {
        showShapeChoice(ui, type.defaults, call);
    }
    showShapeRows(ui, summary);
    showPhysicsRows(ui, summary);
    showIdRow(type.id);
    if (textButton("Select its instances", {-FLT_MIN, 0})) {
        const std::vector<std::string> ids = idsOf(ui.level(), {instancesOf(ui.level(), type.id), {}});
        ui.selectedObjects = {ids.begin(), ids.end()};
        ui.triggers.emplace_back("tool.arrange");
    }
}

void TypeForm::show(Ui& ui, SheetPictures& pictures) {
    const Level& level = ui.level();
    const Prefab* prefab =
        ui.tools.placing == Placing::Prefab ? prefabNamed(level, ui.tools.prefab) : nullptr;
    const ObjectType* type = typeNamed(level, ui.tools.type);
    if (type == nullptr && !typesOf(level).empty()) {
        type = &typesOf(level).front();
    }
    if (prefab != nullptr) {
        ImGui::PushID(("prefab " + prefab->id).c_str());
        showPrefab(ui, *prefab, pictures);
        ImGui::PopID();
    } else if (type != nullptr) {
        ImGui::PushID(("type " + type->id).c_str());
        showType(ui, *type, pictures);
        ImGui::PopID();
    }
    ImGui::Separator();
    showEnums(ui);
}

} // namespace scarp
