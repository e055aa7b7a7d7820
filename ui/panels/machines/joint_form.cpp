#include "ui/panels/machines/joint_form.h"
#include "core/base/sort_unique.h"
#include "core/editor/checks/problems.h"
#include "core/editor/icons.h"
#include "core/editor/tools/objects/selected_objects.h"
#include "core/level/machines/joint_ends.h"
#include "ui/panels/objects/body_rows.h"

namespace scarp {
namespace {

void showJointProblem(Ui& ui, const Joint& joint) {
    const std::optional<Problem> problem = findJointProblem(ui.level(), joint);
    if (!problem) {
        return;
    }
    wrappedText(capitalized(problem->message) + ".",
                problem->severity == Problem::Severity::Error ? theme::bad : theme::accent);
    if (problem->fix && textButton(problem->fix->label.c_str(), {-FLT_MIN, 0})) {
        ui.calls.push_back(problem->fix->call);
    }
}

void showAnchorRow(Ui& ui, const Call& call, const char* label, const char* argument, Point anchor) {
    if (formRow(label, anchor, anywhere)) {
        ui.adjustments.push_back(withArgument(call, argument, toJson(anchor)));
    }
}

} // namespace

void JointForm::showEnds(Ui& ui, const Joint& joint, const Call& call) {
    const std::optional<JointEnds> ends = endsOf(ui.level(), joint);
    if (!ends) {
        return;
    }
    ImGui::PushID("a");
    rowLabel({"Holds", "The object whose turning and sliding the limits and the motor count"});
    if (const auto picked = objects_.show(ui.workspace, TargetList::Scope::Objects, joint.a, "");
        picked && !std::get<std::string>(*picked).empty()) {
        ui.calls.push_back(withArgument(call, "a", std::get<std::string>(*picked)));
    }
    ImGui::PopID();

    ImGui::PushID("b");
    rowLabel(
        {"Held by", "With no object, the ground at its anchor holds it, or if there is none the backdrop"});
    const std::string ground = ends->layer != nullptr ? "Ground of " + ends->layer->name : "The backdrop";
    if (const auto picked = objects_.show(ui.workspace, TargetList::Scope::Objects, joint.b, ground)) {
        Json holder = std::get<std::string>(*picked);
        if (std::get<std::string>(*picked).empty()) {
            const Layer* layer = layerToHold(ui.level(), ends->onB);
            holder = layer != nullptr ? Json(layer->id) : Json();
        }
        ui.calls.push_back(withArgument(call, "b", std::move(holder)));
    }
    ImGui::PopID();

    if (!isPin(joint.type)) {
        showAnchorRow(ui, call, "From", "from", ends->onA);
    }
    showAnchorRow(ui, call, isPin(joint.type) ? "Anchor" : "To", "at", ends->onB);
}

void JointForm::show(Ui& ui, std::span<const std::size_t> indices) {
    const Level& level = ui.level();
    const Joint& first = level.joints[indices[0]];
    const Call call = {"joint.set", {{"joint", selectedJointIds(ui.workspace)}}};
    FormFields fields;
    bool haveOneType = true;
    for (const std::size_t index : indices) {
        fields.add(level.joints[index]);
        haveOneType = haveOneType && level.joints[index].type == first.type;
    }

    ImGui::PushID(fmt::format("joints {} {}", indices[0], indices.size()).c_str());
    fields.show(ui, call, {"name", "type"});
    if (indices.size() == 1) {
        showEnds(ui, first, call);
        showJointProblem(ui, first);
    }
    ImGui::Separator();
    fields.show(ui, call,
                haveOneType ? fields.namesBut({"name", "type", "a", "b", "layer", "anchorA", "anchorB"})
                            : FieldNames{"breakForce", "collide", "color", "visible"});
    if (indices.size() == 1) {
        showIdRow(first.id);
        properties_.show(ui, first.properties, call);
    }
    ImGui::PopID();
}

void showJointsOf(Ui& ui, std::span<const std::size_t> objects) {
    constexpr std::size_t mostListed = 4;
    constexpr std::size_t mostObjects = 2000; // whose joints can be looked up in each frame
    const Level& level = ui.level();
    std::vector<std::size_t> joints;
    for (const std::size_t index :
         level.joints.empty() || objects.size() > mostObjects ? objects.first(0) : objects) {
        std::ranges::copy(jointsOn(level, level.objects[index].id), std::back_inserter(joints));
    }
    sortUnique(joints);

    const auto offer = [&](const std::string& words, std::span<const std::size_t> some) {
        ImGui::PushID(static_cast<int>(some[0]));
        formLabel(some[0] == joints[0] ? "Joints" : "");
        if (ImGui::Button("##joint", {-FLT_MIN, 0})) {
            ui.selectedObjects.clear();
            for (const std::size_t index : some) {
                ui.selectedObjects.insert(level.joints[index].id);
            }
        }
        labelLastItem("Select " + words);
        textOnItem(px(8), fmt::format("{} {}", icon::joint, words));
        ImGui::PopID();
    };
    if (joints.size() > mostListed) {
        offer("all " + withCommas(std::ssize(joints)), joints);
        return;
    }
    for (const std::size_t& index : joints) {
        offer(level.joints[index].name, {&index, 1});
    }
}

} // namespace scarp
