#include "ui/panels/project/level_tabs.h"

#include "core/base/text.h"
#include "core/editor/icons.h"
#include "core/editor/play/play_session.h"
#include "core/editor/project/project.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/list_gestures.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

/// Play ends first, as it is of the level that is left.
void callOutOfPlay(Ui& ui, Call call) {
    if (ui.workspace.play) {
        ui.calls.emplace_back("play");
    }
    ui.calls.push_back(std::move(call));
}

float naturalWidthOfTab(const std::string& name) {
    return std::min(ImGui::CalcTextSize(name.c_str()).x, px(160)) + px(42);
}

void showLevelTab(Ui& ui, std::size_t index, float width) {
    const Workspace& workspace = ui.workspace;
    const ProjectLevel& level = workspace.project->levels[index];
    const std::string name = level.listed.name();
    const bool isCurrent = index == workspace.project->current && !showsOverview(workspace);

    ImGui::PushID(static_cast<int>(index));
    ImGui::InvisibleButton("tab", {width, ImGui::GetFrameHeight()}, ImGuiButtonFlags_MouseButtonLeft);
    labelLastItem("Tab " + name);
    const bool hovered = ImGui::IsItemHovered();
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const bool onCross = hovered && ImGui::GetMousePos().x > to.x - px(22);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (isCurrent || hovered) {
        list.AddRectFilled(from, to, theme::packed(isCurrent ? theme::field : theme::panel), px(4));
    }
    if (isCurrent) {
        list.AddRectFilled({from.x + px(3), to.y - px(2)}, {to.x - px(3), to.y},
                           theme::packed(theme::accent));
    }
    textOnItem(px(10), name, isCurrent || hovered ? theme::text : theme::faint, px(24));
    if (hovered) {
        textOnItem(width - px(19), icon::close, onCross ? theme::text : theme::faint);
    } else if (documentOf(workspace, index)->hasUnsavedWork()) {
        list.AddCircleFilled({to.x - px(13), (from.y + to.y) / 2}, px(3), theme::packed(theme::accent));
    }
    tooltip(onCross ? "Close the tab. The level and its history stay in the project."
                    : level.listed.path.string());

    if (ImGui::IsItemClicked(ImGuiMouseButton_Middle) || (onCross && ImGui::IsItemClicked())) {
        callOutOfPlay(ui, {"project.closeTab", {{"level", name}}});
    } else if (!isCurrent && (ImGui::IsItemClicked() || ImGui::IsItemClicked(ImGuiMouseButton_Right))) {
        callOutOfPlay(ui, {"project.switch", {{"level", name}}});
    }
    contextMenu([&] { showLevelMenu(ui); });
    ImGui::PopID();
}

/// As many as fit in `room`, with the current one among them.
void showTabsThatFit(Ui& ui, float room) {
    const Project& project = *ui.workspace.project;
    std::vector<std::size_t> tabs;
    float wanted = 0;
    for (std::size_t i = 0; i < project.levels.size(); ++i) {
        if (project.levels[i].hasTab) {
            tabs.push_back(i);
            wanted += naturalWidthOfTab(project.levels[i].listed.name()) + px(2);
        }
    }
    const auto most = std::max<std::ptrdiff_t>(static_cast<int>(room / px(84)), 1);
    const std::ptrdiff_t count = wanted <= room ? std::ssize(tabs) : std::min(std::ssize(tabs), most);
    const std::ptrdiff_t current = std::ranges::find(tabs, project.current) - tabs.begin();
    const std::ptrdiff_t first = std::min(current / count * count, std::ssize(tabs) - count);
    const float share = std::max(std::floor(room / static_cast<float>(count)) - px(2), px(40));
    for (const std::size_t index : std::span(tabs).subspan(first, count)) {
        const float natural = naturalWidthOfTab(project.levels[index].listed.name());
        ImGui::SameLine(0, px(2));
        showLevelTab(ui, index, wanted <= room ? natural : std::min(natural, share));
    }
}

void showLevelList(Ui& ui) {
    ImGui::SameLine(0, px(4));
    if (iconButton(icon::unfolded, "All levels")) {
        ImGui::OpenPopup("levels");
    }
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, px(420)});
    if (!beginForm("levels")) {
        return;
    }
    const Project& project = *ui.workspace.project;
    for (std::size_t i = 0; i < project.levels.size(); ++i) {
        const ProjectLevel& level = project.levels[i];
        const bool isOpen = level.failure.empty();
        if (listRow(static_cast<int>(i), level.listed.name(), i == project.current, px(220),
                    isOpen ? theme::text : theme::bad)) {
            callOutOfPlay(ui,
                          {isOpen ? "project.switch" : "project.overview", {{"level", level.listed.name()}}});
        }
        tooltip(level.failure);
    }
    ImGui::EndPopup();
}

void showAddMenu(Ui& ui) {
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::plus, "Add a level")) {
        ImGui::OpenPopup("add");
    }
    popupMenu("add", [&] { commandMenuItems(ui, {"project.newLevel", "project.duplicate", "project.add"}); });
}

/// Where a door has led, or else which levels failed to open.
std::string remarkOnTabs(const Workspace& workspace) {
    if (workspace.play && workspace.play->level != levelName(workspace)) {
        return "Playing in " + workspace.play->level;
    }
    std::vector<std::string> missing;
    for (const ProjectLevel& level : workspace.project->levels) {
        if (!level.failure.empty()) {
            missing.push_back(level.listed.name());
        }
    }
    if (missing.empty()) {
        return "";
    }
    return (missing.size() == 1 ? missing[0] : counted(std::ssize(missing), "level")) + " cannot be opened";
}

} // namespace

void showLevelMenu(Ui& ui) {
    commandMenuItems(ui, {"project.duplicate", "project.rename", "project.remove"});
}

void showLevelTabs(Ui& ui) {
    if (iconButton(icon::overview, "Overview of the levels", showsOverview(ui.workspace))) {
        callOutOfPlay(ui, {"project.overview"});
    }
    const std::string remark = fitted(remarkOnTabs(ui.workspace), ImGui::GetWindowWidth() * 0.35F);
    const float buttons = 3 * ImGui::GetFrameHeight() + px(20);
    showTabsThatFit(ui, ImGui::GetContentRegionAvail().x - buttons - ImGui::CalcTextSize(remark.c_str()).x);
    showLevelList(ui);
    showAddMenu(ui);
    if (!remark.empty()) {
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        rightText(remark, remark.starts_with("Playing") && ui.workspace.play ? theme::accent : theme::bad);
    }
}

} // namespace scarp
