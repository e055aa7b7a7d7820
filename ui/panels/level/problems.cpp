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

constexpr float fixButtonWidth = 116;

/// Of a row that leaves room for that button.
ImVec2 sizeOfProblemRow() {
    return {std::max(ImGui::GetContentRegionAvail().x - px(fixButtonWidth + 8), px(40)),
            ImGui::GetFrameHeight()};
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
        regroup();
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
    regroup();
}

void ProblemsPanel::regroup() {
    const auto keyOfRow = [](const Row& row) { return std::tie(row.problem.severity, row.problem.kind); };
    std::ranges::stable_sort(problems_, {}, keyOfRow);
    groups_.clear();
    for (int i = 0; i < std::ssize(problems_); ++i) {
        if (i == 0 || keyOfRow(problems_[i]) != keyOfRow(problems_[i - 1])) {
            std::string title = capitalized(problems_[i].problem.kind);
            std::ranges::replace(title, '-', ' ');
            groups_.push_back({i, 0, std::move(title)});
        }
        ++groups_.back().count;
        groups_.back().fixes += problems_[i].problem.fix ? 1 : 0;
    }
    selected_ = -1;
}

/// A long group starts folded if it would push others out of sight.
bool ProblemsPanel::isUnfolded(const Group& group) const {
    const auto chosen = unfolded_.find(group.title);
    return chosen != unfolded_.end() ? chosen->second : group.count <= 3 || groups_.size() == 1;
}

bool ProblemsPanel::showFixButton(const Ui& ui, const char* label) const {
    ImGui::SameLine();
    ImGui::BeginDisabled(isWorking() || !ui.workspace.view().showsEditingAids);
    const bool pressed = textButton(label, {px(fixButtonWidth), 0});
    ImGui::EndDisabled();
    return pressed;
}

/// In a project, that is one undo step in each level's tab.
void ProblemsPanel::fixAll(Ui& ui, const Group& group) const {
    std::set<std::string> done;
    for (const auto& [problem, level] : std::span(problems_).subspan(group.first, group.count)) {
        if (!problem.fix || !done.insert(level).second) {
            continue;
        }
        if (!level.empty()) {
            ui.calls.push_back({"project.switch", {{"level", level}}});
        }
        ui.calls.push_back({"level.fix", {{"kind", problem.kind}, {"severity", toJson(problem.severity)}}});
    }
    if (ui.workspace.project) {
        ui.calls.push_back({"project.switch", {{"level", levelName(ui.workspace)}}});
        ui.notices.push_back({.text = fmt::format("The fixes went to {}. To undo them, go to each one's tab.",
                                                  counted(std::ssize(done), "level"))});
    }
}

void ProblemsPanel::showGroup(Ui& ui, const Group& group) {
    const bool fatal = problems_[group.first].problem.severity == Problem::Severity::Error;
    const bool unfolded = isUnfolded(group);
    const std::string words = fmt::format("{} ({})", group.title, withCommas(group.count));
    ImGui::PushID(-1 - group.first);
    if (ImGui::Selectable("##group", false, 0, sizeOfProblemRow())) {
        unfolded_[group.title] = !unfolded;
    }
    labelLastItem(words);
    textOnItem(px(4), unfolded ? icon::unfolded : icon::folded, theme::faint);
    textOnItem(px(24), fatal ? icon::error : icon::warning, fatal ? theme::bad : theme::accent);
    textOnItem(px(46), words, isWorking() ? theme::faint : theme::text);
    if (group.fixes > 1 && showFixButton(ui, "Fix all")) {
        fixAll(ui, group);
    }
    ImGui::PopID();
}

void ProblemsPanel::showTotals(float width) const {
    const auto errors = std::ranges::count(problems_, Problem::Severity::Error,
                                           [](const Row& row) { return row.problem.severity; });
    const std::string words =
        fmt::format("{}, {}", counted(errors, "error"), counted(std::ssize(problems_) - errors, "warning"));
    ImGui::AlignTextToFramePadding();
    text(fitted(words, width), errors > 0 ? theme::bad : theme::faint);
    labelLastItem(words);
}

void ProblemsPanel::showProblem(Ui& ui, int index) {
    const auto& [problem, level] = problems_[index];
    const std::string words = level.empty() ? capitalized(problem.message) : level + ": " + problem.message;
    ImGui::PushID(index);
    if (ImGui::Selectable("##row", index == selected_, 0, sizeOfProblemRow())) {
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
    if (ImGui::CalcTextSize(words.c_str()).x > ImGui::GetItemRectSize().x - px(50)) {
        tooltip(words);
    }
    textOnItem(px(46), words, isWorking() ? theme::faint : theme::text);
    if (problem.fix && showFixButton(ui, problem.fix->label.c_str()) &&
        goToLevel(ui, level, problem.object)) {
        ui.calls.push_back(problem.fix->call);
    }
    ImGui::PopID();
}

void ProblemsPanel::update(const Workspace& workspace) {
    if (workspace.project) {
        search_.cancel();
        keepUpWithProject(workspace);
    } else {
        projectSearch_.cancel();
        keepUp(workspace);
    }
}

void ProblemsPanel::show(Ui& ui) {
    if (problems_.empty()) {
        text(isWorking() ? "Checking…" : "No problems were found.", theme::faint);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(1)});
    for (const Group& group : groups_) {
        showGroup(ui, group);
        ImGuiListClipper clipper;
        clipper.Begin(isUnfolded(group) ? group.count : 0, ImGui::GetFrameHeightWithSpacing());
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                showProblem(ui, group.first + i);
            }
        }
    }
    ImGui::PopStyleVar();
    for (const std::string& omission : ui.workspace.document.file.omissions) {
        wrappedText("Not carried over: " + omission, theme::faint);
    }
}

} // namespace scarp
