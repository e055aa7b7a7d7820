#include "ui/panels/level/problems.h"

#include "core/editor/icons.h"
#include "core/io/json/json_fields.h"
#include "core/level/objects/references.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

/// Selects `object`, if it is there, in the level of that name, which is empty outside a project. Returns
/// whether the calls that follow will act on that level.
bool goToLevel(Ui& ui, const std::string& name, const std::string& object) {
    const Workspace& workspace = ui.workspace;
    if (name.empty() || (name == levelName(workspace) && !showsOverview(workspace))) {
        ui.selectedObjects.clear();
        if (isIdTaken(workspace.level(), object)) {
            ui.selectedObjects = {object};
        }
        return true;
    }
    const Result<std::size_t> index =
        workspace.project ? findOpenLevel(*workspace.project, name) : fail("no project");
    if (!index || workspace.play) {
        return false;
    }
    Call& call = ui.calls.emplace_back("project.switch", Json::Object{{"level", name}});
    if (findObject(documentOf(workspace, *index)->history.level(), object)) {
        call.arguments.push_back({"object", object});
    }
    return true;
}

} // namespace

void ProblemsPanel::keepUp(const Workspace& workspace) {
    const Level& level = workspace.document.history.level();
    const auto* found = search_.problemsOf(level);
    if (found != nullptr && std::exchange(checked_, level) != level) {
        checkedProject_ = {};
        problems_.clear();
        for (const Problem& problem : *found) {
            problems_.push_back({problem});
        }
        selected_ = -1;
    }
}

void ProblemsPanel::keepUpWithProject(const Workspace& workspace) {
    const ProjectState state = stateOfProject(workspace);
    const auto* found =
        projectSearch_.ask(state, [earlier = byLevel_](const ProjectState& asked, Progress& progress) {
            return findProjectProblems(asked, *earlier, {}, &progress);
        });
    if (found == nullptr || checkedProject_ == state) {
        return;
    }
    checkedProject_ = state;
    checked_ = {};
    byLevel_ = std::make_shared<const std::vector<LevelProblems>>(*found);
    problems_.clear();
    for (const LevelProblems& level : *found) {
        for (Problem& problem : level.all()) {
            problems_.push_back({std::move(problem), level.name});
        }
    }
    std::ranges::stable_sort(problems_, {}, [](const Row& row) { return row.problem.severity; });
    selected_ = -1;
}

void ProblemsPanel::showProblem(Ui& ui, int index) {
    const auto& [problem, level] = problems_[index];
    const std::string words = level.empty() ? capitalized(problem.message) : level + ": " + problem.message;
    const bool fatal = problem.severity == Problem::Severity::Error;
    const float button = px(116);
    ImGui::PushID(index);
    if (ImGui::Selectable(
            "##row", index == selected_, 0,
            {std::max(ImGui::GetContentRegionAvail().x - button - px(8), px(40)), ImGui::GetFrameHeight()})) {
        selected_ = index;
        if (problem.kind == "missing-level") {
            ui.calls.push_back({"project.overview", {{"level", level}}});
        } else if (goToLevel(ui, level, problem.object)) {
            ui.calls.push_back(
                {"view.center",
                 {{"at", toJson(problem.at)},
                  {"zoom", std::max(ui.workspace.view().camera.zoom,
                                    ui.workspace.view().displayScale * (problem.object.empty() ? 4 : 1))}}});
        }
    }
    if (ImGui::CalcTextSize(words.c_str()).x > ImGui::GetItemRectSize().x - px(34)) {
        tooltip(words);
    }
    textOnItem(px(6), fatal ? icon::error : icon::warning, fatal ? theme::bad : theme::accent);
    textOnItem(px(30), words, isWorking() ? theme::faint : theme::text);
    if (problem.fix) {
        ImGui::SameLine();
        ImGui::BeginDisabled(isWorking() || !ui.workspace.view().showsEditingAids);
        if (textButton(problem.fix->label.c_str(), {button, 0}) && goToLevel(ui, level, problem.object)) {
            ui.calls.push_back(problem.fix->call);
        }
        ImGui::EndDisabled();
    }
    ImGui::PopID();
}

void ProblemsPanel::show(Ui& ui) {
    if (ui.workspace.project) {
        search_.cancel();
        keepUpWithProject(ui.workspace);
    } else {
        projectSearch_.cancel();
        keepUp(ui.workspace);
    }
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
