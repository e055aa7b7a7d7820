#include "ui/panels/machines/link_rows.h"
#include "core/editor/icons.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

/// The button that has the next click in the view give the field its value.
void showPickButton(Ui& ui, const Call& call, Property field, const std::string& tip) {
    std::optional<TargetPick>& pick = ui.tools.pick;
    const bool isOn = pick && pick->isField && pick->property.name == field.name;
    if (!rowButton(icon::target, tip, 0, isOn)) {
        return;
    }
    if (isOn) {
        pick.reset();
    } else {
        const std::size_t item = field.items.size();
        pick = TargetPick{call, std::move(field), item, ui.workspace.level(), true};
    }
}

void showLinkRow(Ui& ui, const FormSummary& summary, TargetList& list, const char* name, RowLabel label,
                 std::string_view none) {
    const FormField& field = summary.fields[name];
    if (!field.info.applies) {
        return;
    }
    const bool isPath = field.name == "path";
    ImGui::PushID(name);
    label.mixed = field.mixed;
    rowLabel(label);
    leaveRoomForButtons(1);
    const std::string current = field.mixed ? "" : std::get<std::string>(field.value);
    if (const auto picked =
            list.show(ui.workspace, isPath ? TargetList::Scope::Paths : TargetList::Scope::Objects, current,
                      field.mixed ? "Mixed" : none)) {
        ui.calls.push_back(withArgument(*summary.call, name, std::get<std::string>(*picked)));
    }
    showPickButton(ui, *summary.call,
                   {name, isPath ? PropertyType::PathReference : PropertyType::Reference, current},
                   fmt::format("Pick in the view: {}", label.words));
    ImGui::PopID();
}

std::string nameOfSwitchTarget(const Level& level, const std::string& id) {
    if (const std::optional<std::size_t> object = indexOfObject(level, id)) {
        return level.objects[*object].name;
    }
    const std::optional<std::size_t> joint = indexOfJoint(level, id);
    return joint ? fmt::format("{} {}", icon::joint, level.joints[*joint].name) : id;
}

void showTargets(Ui& ui, const Object& object, const Call& call, TargetList& list) {
    const std::vector<std::string>& targets = object.behaviour.targets;
    const auto setTargets = [&](const std::vector<std::string>& ids) {
        ui.calls.push_back(withArgument(call, "targets", toJson(ids)));
    };
    ImGui::PushID("targets");
    rowLabel({"Targets", "It starts a motor or a kinematic body, sets off an explosive, lets a rope go, or "
                         "opens any other object"});
    leaveRoomForButtons(1);
    if (const auto picked = list.show(ui.workspace, TargetList::Scope::Objects, std::string(), "Add one…");
        picked && !std::get<std::string>(*picked).empty()) {
        std::vector<std::string> more = targets;
        more.push_back(std::get<std::string>(*picked));
        setTargets(more);
    }
    Property field = {
        .name = "targets", .type = PropertyType::List, .value = {}, .itemType = PropertyType::Reference};
    field.items.assign(targets.begin(), targets.end());
    showPickButton(ui, call, std::move(field), "Pick objects and joints in the view");

    for (std::size_t i = 0; i < targets.size(); ++i) {
        const std::string name = nameOfSwitchTarget(ui.level(), targets[i]);
        ImGui::PushID(static_cast<int>(i));
        formLabel("");
        text(fitted(name, ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight()));
        if (rowButton(icon::close, "Remove the target " + targets[i])) {
            std::vector<std::string> fewer = targets;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
            setTargets(fewer);
        }
        ImGui::PopID();
    }
    ImGui::PopID();
}

} // namespace

void showPathRow(Ui& ui, const FormSummary& summary, TargetList& list) {
    showLinkRow(ui, summary, list, "path",
                {"Path", "It goes to the path's first point, and follows it in play"}, "None");
}

void showTriggerRows(Ui& ui, const FormSummary& summary, TargetList& list) {
    const bool isSwitch = summary.role == PlayRole::Switch;
    if (isSwitch && summary.count == 1) {
        showTargets(ui, *summary.first, *summary.call, list);
    }
    if (isSwitch || summary.role == PlayRole::Goal) {
        showLinkRow(ui, summary, list, "triggeredBy",
                    {isSwitch ? "Worked by" : "Reached by", "The one object that counts"},
                    isSwitch ? "Anything" : "The character");
    }
}

} // namespace scarp
