#include "ui/panels/level/problems.h"

#include "core/editor/icons.h"
#include "core/io/json/json_fields.h"
#include "ui/widgets/widgets.h"

namespace scarp {

void ProblemsPanel::keepUp(const Workspace& workspace) {
    const Level& level = workspace.document.history.level();
    const auto* found = search_.problemsOf(level);
    if (found != nullptr && std::exchange(checked_, level) != level) {
        problems_ = *found;
        selected_ = -1;
    }
}

void ProblemsPanel::showProblem(Ui& ui, int index) {
    const Problem& problem = problems_[index];
    const bool fatal = problem.severity == Problem::Severity::Error;
    const float button = px(116);
    ImGui::PushID(index);
    if (ImGui::Selectable(
            "##row", index == selected_, 0,
            {std::max(ImGui::GetContentRegionAvail().x - button - px(8), px(40)), ImGui::GetFrameHeight()})) {
        selected_ = index;
        ui.calls.push_back(
            {"view.center",
             {{"at", toJson(problem.at)},
              {"zoom", std::max(ui.workspace.view().camera.zoom,
                                ui.workspace.view().displayScale * (problem.object.empty() ? 4 : 1))}}});
        ui.selectedObjects.clear();
        if (findObject(ui.workspace.level(), problem.object)) {
            ui.selectedObjects = {problem.object};
        }
    }
    if (ImGui::CalcTextSize(problem.message.c_str()).x > ImGui::GetItemRectSize().x - px(34)) {
        tooltip(capitalized(problem.message));
    }
    textOnItem(px(6), fatal ? icon::error : icon::warning, fatal ? theme::bad : theme::accent);
    textOnItem(px(30), capitalized(problem.message), isWorking() ? theme::faint : theme::text);
    if (problem.fix) {
        ImGui::SameLine();
        ImGui::BeginDisabled(isWorking() || !ui.workspace.view().showsEditingAids);
        if (textButton(problem.fix->label.c_str(), {button, 0})) {
            ui.calls.push_back(problem.fix->call);
        }
        ImGui::EndDisabled();
    }
    ImGui::PopID();
}

void ProblemsPanel::show(Ui& ui) {
    keepUp(ui.workspace);
    if (problems_.empty()) {
        text(isWorking() ? "Checking…" : "No problems were found.", theme::faint);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(problems_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            showProblem(ui, i);
        }
    }
    for (const std::string& omission : ui.workspace.document.file.omissions) {
        wrappedText("Not carried over: " + omission, theme::faint);
    }
}

} // namespace scarp
