#include "ui/panels/problems.h"

#include "core/io/json_fields.h"
#include "ui/icons.h"
#include "ui/widgets.h"

namespace scarp {

void ProblemsPanel::rest() {
    if (task_) {
        task_->cancel();
        if (task_->finished()) {
            task_.reset();
        }
    }
}

void ProblemsPanel::keepUp(const Editor& editor) {
    const Level& level = editor.document.history.level();
    if (task_ && (level != asked_ || task_->cancelled())) {
        rest();
    } else if (task_ && task_->finished()) {
        problems_ = std::exchange(task_, nullptr)->take();
        checked_ = asked_;
        chosen_ = -1;
    }
    if (!task_ && level != checked_) {
        asked_ = level;
        task_ = std::make_unique<Task<std::vector<Problem>>>(
            [level](Progress& progress) { return findProblems(level, &progress); });
    }
}

void ProblemsPanel::showProblem(Ui& ui, int index) {
    const Problem& problem = problems_[index];
    const bool fatal = problem.severity == Problem::Severity::Fatal;
    const float button = px(116);
    ImGui::PushID(index);
    if (ImGui::Selectable(
            "##row", index == chosen_, 0,
            {std::max(ImGui::GetContentRegionAvail().x - button - px(8), px(40)), ImGui::GetFrameHeight()})) {
        chosen_ = index;
        ui.calls.push_back({"view.center",
                            {{"at", toJson(problem.at)},
                             {"zoom", std::max(ui.editor.camera.zoom,
                                               ui.editor.displayScale * (problem.object.empty() ? 4 : 1))}}});
        ui.tools.objects.clear();
        if (findObject(ui.editor.level(), problem.object)) {
            ui.tools.objects = {problem.object};
        }
    }
    tooltip(capitalized(problem.message));
    textOnItem(px(6), fatal ? icon::error : icon::warning, fatal ? theme::bad : theme::accent);
    textOnItem(px(30), capitalized(problem.message), task_ ? theme::faint : theme::text);
    if (problem.fix) {
        ImGui::SameLine();
        ImGui::BeginDisabled(task_ != nullptr || ui.editor.play != nullptr);
        if (ImGui::Button(problem.fix->label.c_str(), {button, 0})) {
            ui.calls.push_back(problem.fix->call);
        }
        ImGui::EndDisabled();
    }
    ImGui::PopID();
}

void ProblemsPanel::show(Ui& ui) {
    keepUp(ui.editor);
    if (problems_.empty()) {
        text(task_ ? "Checking…" : "No problems. The level is ready for its game.", theme::faint);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(problems_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            showProblem(ui, i);
        }
    }
    for (const std::string& omission : ui.editor.document.omissions) {
        wrappedText(capitalized(omission), theme::faint);
    }
}

} // namespace scarp
