#include "ui/shell/panel_layout.h"

#include "core/editor/icons.h"
#include "ui/panels/bars/bars.h"

#include "core/editor/play/play_session.h"
#include "ui/panels/level/layers.h"
#include "ui/panels/viewport/captions.h"
#include "ui/shell/regions.h"
#include "ui/widgets/widgets.h"

namespace scarp {

ScreenRect PanelLayout::show(Ui& ui, const FlatlandTracer& tracer) {
    Preferences& preferences = ui.preferences;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ScreenRect room = {0, 0, static_cast<int>(screen.x), static_cast<int>(screen.y)};
    const PlaySession* play = ui.workspace.play.get();
    ui.tools.flatland.hovered.reset();
    if (ui.workspace.view().isInside()) {
        compare_.cancel();
        problems_.cancel();
        const ScreenRect map = flatland_.showInside(ui, tracer, room);
        showPlayMessages(*play, room);
        return map;
    }
    if (play != nullptr) {
        showPlayMessages(*play, ui.workspace.view().camera.viewport);
    }
    (void)cut(room, Side::Top, showMenuBar(ui));
    if (preferences.panelsHidden) {
        compare_.cancel();
        problems_.cancel();
        return room;
    }
    if (play != nullptr) {
        const Region region("play", cut(room, Side::Top, px(36)), Region::Kind::Bar, theme::bar);
        showPlayBar(ui, *play);
    }
    {
        const Region region("options", cut(room, Side::Top, px(36)), Region::Kind::Bar);
        showOptionsBar(ui);
    }
    {
        const Region region("status", cut(room, Side::Bottom, px(26)), Region::Kind::Bar, theme::bar,
                            ImGui::GetFontSize());
        showStatusBar(ui, play);
    }
    {
        const Region region("tools", cut(room, Side::Left, px(44)), Region::Kind::Strip);
        showToolBar(ui);
    }
    showSidebar(ui, cutWithSplitter("sidebar splitter", room, Side::Right, preferences.sidebarWidth, 230));
    if (preferences.dock != Dock::Closed) {
        const bool isList = preferences.dock == Dock::Problems;
        const Region region("dock",
                            cutWithSplitter("dock splitter", room, Side::Bottom,
                                            isList ? preferences.problemsHeight : preferences.dockHeight,
                                            isList ? 70 : 120));
        showDock(ui, tracer);
    }
    if (preferences.dock != Dock::Compare) {
        compare_.cancel();
    }
    if (preferences.dock != Dock::Problems) {
        problems_.cancel();
    }
    banners_.show(ui, room);
    return room;
}

void PanelLayout::showSidebar(Ui& ui, ScreenRect area) {
    // An object's form is long, and its tools have little use for layers and materials.
    bool& filled = ui.tools.tool->worksOnObjects() && !ui.workspace.play ? ui.preferences.objectsFillSidebar
                                                                         : ui.preferences.tabsFillSidebar;
    const bool roomy = static_cast<float>(area.height()) > px(480);
    if (roomy && !filled) {
        const Region region("minimap", cutWithSplitter("minimap splitter", area, Side::Top,
                                                       ui.preferences.minimapHeight, 24));
        minimap_.show(ui);
    }
    if (!filled) {
        const Region region("layers", roomy ? cutWithSplitter("layers splitter", area, Side::Top,
                                                              ui.preferences.layersHeight, 70)
                                            : cut(area, Side::Top, px(70)));
        showLayers(ui);
    }
    const Region region("sidebar", area);
    if (!filled) {
        materials_.show(ui);
        ImGui::Separator();
    }
    SidebarTab& current = ui.preferences.tab;
    for (const SidebarTab each : {SidebarTab::Colliders, SidebarTab::Inspector, SidebarTab::History}) {
        if (tab(sentenceCase(nameOf(each)).c_str(), each == current)) {
            current = each;
        }
        ImGui::SameLine();
    }
    ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetFrameHeight() - px(10));
    if (iconButton(filled ? icon::back : icon::front,
                   filled ? "Bring back the layers and materials" : "Give these tabs the whole sidebar")) {
        filled = !filled;
    }
    ImGui::BeginChild(static_cast<ImGuiID>(current) + 1,
                      {0, std::max(ImGui::GetContentRegionAvail().y, px(120))});
    switch (current) {
    case SidebarTab::Colliders: colliders_.show(ui); break;
    case SidebarTab::Inspector: inspector_.show(ui); break;
    case SidebarTab::History: history_.show(ui); break;
    }
    ImGui::EndChild();
}

void PanelLayout::showDock(Ui& ui, const FlatlandTracer& tracer) {
    using enum Dock;
    Dock& dock = ui.preferences.dock;
    for (const auto& [label, panel] :
         {std::pair("Profiler", Profiler), std::pair("Compare", Compare), std::pair("Events", Events),
          std::pair("Flatland", Flatland), std::pair("Problems", Problems)}) {
        if (tab(label, dock == panel)) {
            dock = panel;
        }
        ImGui::SameLine();
    }
    const bool narrow = ImGui::GetWindowWidth() < px(620);
    if (dock == Profiler && !narrow) {
        ImGui::SameLine(0, px(24));
        ProfilerPanel::showControls(ui);
    } else if (dock == Events && !narrow) {
        ImGui::SameLine(0, px(24));
        events_.showControls();
    } else if (dock == Flatland && !narrow) {
        ImGui::SameLine(0, px(24));
        FlatlandPanel::showControls(ui, tracer);
    }
    ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetFrameHeight() - px(8));
    if (iconButton(icon::close, "Close")) {
        dock = Closed;
    }
    ImGui::BeginChild("contents", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    if (dock == Profiler) {
        if (narrow) {
            ProfilerPanel::showControls(ui);
        }
        profiler_.show(ui);
    } else if (dock == Compare) {
        compare_.show(ui);
    } else if (dock == Problems) {
        problems_.show(ui);
    } else if (dock == Events) {
        events_.show(ui.workspace.play.get());
    } else if (dock == Flatland) {
        if (narrow) {
            FlatlandPanel::showControls(ui, tracer);
        }
        flatland_.show(ui, tracer);
    }
    ImGui::EndChild();
}

} // namespace scarp
