#include "core/editor/project/project.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/objects/object_menu.h"
#include "ui/shell/regions.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

void showRecentFiles(Ui& ui) {
    const std::vector<Path>& files = ui.preferences.recentFiles;
    if (beginMenu("Open recent", !files.empty())) {
        for (const Path& file : files) {
            if (listRow(static_cast<int>(&file - files.data()), file.filename().string(), false, px(240))) {
                ui.fileToOpen = file;
            }
            tooltip(file.string());
        }
        ImGui::EndMenu();
    }
}

} // namespace

float showMenuBar(Ui& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(6)});
    const bool open = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!open) {
        return 0;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(8)});
    if (beginMenu("File")) {
        commandMenuItems(ui, {"file.new", "file.open"});
        showRecentFiles(ui);
        commandMenuItems(ui, {"file.samples", "file.import", "tileset.new", "images.reload", "", "file.save",
                              "file.saveAs", "file.export", "", "file.quit"});
        ImGui::EndMenu();
    }
    commandMenu(ui, "Edit",
                {"undo", "redo", "", "cut", "copy", "paste", "selection.duplicate", "selection.delete",
                 "selection.all", "selection.none", "", "selection.flipX", "selection.flipY",
                 "selection.rotate", "", "copyImage", "", "help.keys"});
    commandMenu(ui, "Level",
                {"level.settings", "level.resize", "", "tiles.retile", "tiles.toPixels", "despeckle", "",
                 "view.problems"});
    if (beginMenu("Tools")) {
        ToolGroup group = toolTable().front().group;
        for (const Tool& tool : toolTable()) {
            if (std::exchange(group, tool.group) != tool.group) {
                ImGui::Separator();
            }
            commandMenuItem(ui, tool.id);
        }
        ImGui::Separator();
        commandMenu(ui, "Brush and stamp",
                    {"tool.larger", "tool.smaller", "tool.nextTile", "", "tool.flipX", "tool.flipY",
                     "tool.rotate", "tool.scatter"});
        commandMenuItems(ui, {"tool.blast", "ball.drop", "ball.clear"});
        ImGui::EndMenu();
    }
    showObjectsMenu(ui);
    commandMenu(ui, "View",
                {"view.fit",
                 "view.actual",
                 "view.zoomIn",
                 "view.zoomOut",
                 "",
                 "view.colliders",
                 "view.quadtree",
                 "view.chunks",
                 "view.objects",
                 "view.labels",
                 "view.arrows",
                 "view.joints",
                 "view.trail",
                 "view.jump",
                 "view.parallax",
                 "view.sight",
                 "view.distance",
                 "view.clearance",
                 "view.paint",
                 "view.light",
                 "",
                 "view.grid",
                 "view.snap"});
    if (beginMenu("Panels")) {
        commandMenuItems(ui, {"view.profiler", "view.compare", "view.events", "view.flatland",
                              "view.problems", "view.rules", "", "view.hidePanels"});
        ImGui::BeginDisabled(!hasRoomForTwoSidebars());
        commandMenuItem(ui, "view.bothSidebars");
        ImGui::EndDisabled();
        ImGui::EndMenu();
    }
    commandMenu(ui, "Project",
                {"project.new", "", "project.overview", "project.nextTab", "project.previousTab",
                 "project.closeTab", "", "project.newLevel", "project.add", "project.duplicate",
                 "project.rename", "project.remove", "", "project.export"});
    commandMenu(ui, "Play",
                {"play", "play.inside", "play.keep", "play.restart", "", "play.pause", "play.step",
                 "play.slow", "", "view.contacts", "view.normals", "view.bounds", "view.velocities",
                 "view.sleepers", "", "file.savePlay", "play.replay"});
    commandMenu(ui, "Help", {"help.palette", "help.keys", "view.hints", "", "help.about"});
    ImGui::PopStyleVar();

    const bool unsaved = hasUnsavedWork(ui.workspace);
    const std::string name = fitted(titleOf(ui.workspace), ImGui::GetContentRegionAvail().x - px(100));
    rightText(unsaved ? name + "  ·  unsaved" : name, unsaved ? theme::accent : theme::faint);
    const float height = ImGui::GetWindowHeight();
    ImGui::EndMainMenuBar();
    return height;
}

} // namespace scarp
