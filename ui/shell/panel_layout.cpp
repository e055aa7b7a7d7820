#include "ui/shell/panel_layout.h"

#include "core/editor/icons.h"
#include "core/editor/play/play_session.h"
#include "core/editor/project/project.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/level/layers.h"
#include "ui/panels/level/swatches.h"
#include "ui/panels/viewport/captions.h"
#include "ui/shell/regions.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

/// Then a sidebar has room for about two sections.
bool isWindowLow() {
    return ImGui::GetIO().DisplaySize.y < px(640);
}

} // namespace

ScreenRect PanelLayout::show(Ui& ui, const FlatlandTracer& tracer) {
    Preferences& preferences = ui.preferences;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ScreenRect room = {0, 0, static_cast<int>(screen.x), static_cast<int>(screen.y)};
    const PlaySession* play = ui.workspace.play.get();
    ui.tools.flatland.hovered.reset();
    sheets_.sweep();
    if (ui.workspace.view().isInside()) {
        compare_.cancel();
        problems_.cancel();
        const ScreenRect map = flatland_.showInside(ui, tracer, room);
        showPlayMessages(ui.workspace, room);
        return map;
    }
    if (play != nullptr) {
        showPlayMessages(ui.workspace, ui.workspace.view().camera.viewport);
    }
    (void)cut(room, Side::Top, showMenuBar(ui));
    viewportMenu_.show(ui);
    if (preferences.panelsHidden) {
        compare_.cancel();
        problems_.cancel();
        project_.show(ui, room);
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
    showSidebars(ui, room);
    if (preferences.dock != Dock::Closed) {
        const bool isList = preferences.dock == Dock::Problems;
        const Region region("dock",
                            cutWithSplitter("The dock's edge", room, Side::Bottom,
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
    project_.show(ui, room);
    if (!showsOverview(ui.workspace)) {
        banners_.show(ui, room);
    }
    return room;
}

/// With a tool for ground they are only titles, and a click on one takes up a tool for objects.
std::vector<Section> PanelLayout::objectSections(Ui& ui, bool sharesSidebar) {
    if (ui.workspace.play) {
        return {};
    }
    const Level& level = ui.workspace.level();
    const bool hasTypes = level.types || level.prefabs;
    const bool inUse = ui.tools.tool->worksOnObjects();
    const std::array<std::pair<SectionState*, const char*>, 2> states = {
        {{&ui.preferences.types, "tool.place"}, {&ui.preferences.outliner, "tool.arrange"}}};
    for (std::size_t i = 0; i < states.size(); ++i) {
        if (!std::exchange(foldedAway_[i].folded, true)) {
            states[i].first->open();
            ui.triggers.emplace_back(states[i].second);
        }
    }
    std::vector<Section> sections;
    if (hasTypes || inUse) {
        SectionState* state = hasTypes ? &ui.preferences.types : &noTypes_;
        const bool hasRows = typesOf(level).size() + prefabsOf(level).size() > 4;
        const double least = hasRows && !sharesSidebar ? 183 : 126; // two rows, or one beside the inspector
        sections.push_back({.title = "Types",
                            .state = inUse ? state : foldedAway_.data(),
                            .least = hasTypes ? least : 62.0,
                            .rank = 2,
                            .show = [&] { types_.show(ui, sheets_); },
                            .buttonCount = hasTypes ? TypePalette::buttonCount : 0,
                            .showButtons = [&] { TypePalette::showButtons(ui); },
                            .isForTool = hasTypes && ui.tools.tool->id == "tool.place"});
    }
    // It keeps its room while it is empty, or placing the first object would move the palette.
    if ((inUse && hasTypes) || !level.objects.empty() || !level.paths.empty()) {
        sections.push_back({.title = "Outliner",
                            .state = inUse ? &ui.preferences.outliner : &foldedAway_[1],
                            .least = isWindowLow() ? 150.0 : 240.0,
                            .rank = 1,
                            .show = [&] { outliner_.show(ui); },
                            .buttonCount = Outliner::buttonCount,
                            .showButtons = [&] { Outliner::showButtons(ui); }});
    }
    return sections;
}

void PanelLayout::showSidebars(Ui& ui, ScreenRect& room) {
    Preferences& preferences = ui.preferences;
    const bool onObjects = ui.tools.tool->worksOnObjects();
    const bool bothSides = preferences.bothSidebars && hasRoomForTwoSidebars();
    const bool isLow = isWindowLow();
    const bool onTiles = ui.workspace.activeLayer().hasTiles() && ui.level().tilesets;
    std::vector<Section> sections = {
        {.title = "Layers",
         .state = &preferences.layers,
         .least = onObjects || isLow
                      ? 116.0
                      : std::clamp(39 + 26.0 * static_cast<double>(ui.level().layers.size()), 116.0, 195.0),
         .rank = 1,
         .show = [&] { showLayers(ui); },
         .buttonCount = layerButtonCount,
         .showButtons = [&] { showLayerButtons(ui); }},
        {.title = "Materials",
         .state = &preferences.palette,
         .least = ui.level().materials->size() > 7 ? 106.0 : 70.0,
         .rank = onTiles || onObjects ? 3 : 2,
         .show = [&] { materials_.show(ui); },
         .detail = ui.workspace.activeMaterial().name,
         .buttonCount = MaterialsPanel::buttonCount,
         .showButtons = [&] { MaterialsPanel::showButtons(ui); }},
        {.title = "Map",
         .state = &preferences.minimap,
         .least = 120,
         .rank = 5,
         .show = [&] { minimap_.show(ui); }},
        {.title = "Inspector",
         .state = &preferences.inspector,
         .least = isLow && onObjects ? 230.0 : 180.0,
         .rank = isLow && !bothSides && !onObjects ? 3 : 0, // painting needs the layers and a palette more
         .show = [&] { inspector_.show(ui, sheets_); }},
        {.title = "Colliders",
         .state = &preferences.colliders,
         .least = 120,
         .rank = 4,
         .show = [&] { colliders_.show(ui); }},
        {.title = "History",
         .state = &preferences.history,
         .least = 90,
         .rank = 3,
         .show = [&] { history_.show(ui); }},
    };
    if (ui.tools.tool->target == ToolTarget::Paint && !ui.tools.holdsToy) {
        sections[1] = {.title = "Colours",
                       .state = &preferences.colors,
                       .least = 112,
                       .rank = 2,
                       .show = [&] { showSwatches(ui); },
                       .buttonCount = swatchButtonCount,
                       .showButtons = [&] { showSwatchButtons(ui); },
                       .isForTool = true};
    }
    const std::vector<Section> forObjects = objectSections(ui, !bothSides);
    sections.insert(sections.begin() + (onObjects ? 1 : 2), forObjects.begin(), forObjects.end());
    const bool showsTiles = !onObjects && (ui.level().tilesets || ui.workspace.activeLayer().hasTiles());
    if (showsTiles) {
        sections.insert(sections.begin() + 1, {.title = "Tiles",
                                               .state = &preferences.tiles,
                                               .least = ui.level().tilesets ? 220.0 : 110.0,
                                               .rank = onTiles ? 2 : 3,
                                               .show = [&] { tiles_.show(ui, sheets_); },
                                               .buttonCount = TilePalette::buttonCount,
                                               .showButtons = [&] { tiles_.showButtons(ui); }});
    }
    const std::size_t onTheLeft = bothSides ? sections.size() - 3 : 0;
    rightSidebar_.show(
        std::span(sections).subspan(onTheLeft),
        cutWithSplitter("The right sidebar's edge", room, Side::Right, preferences.sidebarWidth, 240), isLow);
    if (onTheLeft > 0) {
        leftSidebar_.show(
            std::span(sections).first(onTheLeft),
            cutWithSplitter("The left sidebar's edge", room, Side::Left, preferences.leftSidebarWidth, 240),
            isLow);
    }
}

void PanelLayout::showDock(Ui& ui, const FlatlandTracer& tracer) {
    using enum Dock;
    Dock& dock = ui.preferences.dock;
    for (const auto& [label, panel] :
         {std::pair("Profiler", Profiler), std::pair("Compare", Compare), std::pair("Events", Events),
          std::pair("Flatland", Flatland), std::pair("Problems", Problems), std::pair("Rules", Rules)}) {
        if (panel == Rules && dock != Rules && !ui.level().autoTiles) {
            continue;
        }
        if (tab(label, dock == panel)) {
            dock = panel;
        }
        ImGui::SameLine();
    }
    const bool narrow = ImGui::GetContentRegionAvail().x < px(330); // for controls beside the tabs
    if (dock == Profiler && !narrow) {
        ImGui::SameLine(0, px(24));
        ProfilerPanel::showControls(ui);
    } else if (dock == Events && !narrow) {
        ImGui::SameLine(0, px(24));
        events_.showControls();
    } else if (dock == Flatland && !narrow) {
        ImGui::SameLine(0, px(24));
        FlatlandPanel::showControls(ui, tracer);
    } else if (dock == Problems) {
        ImGui::SameLine(0, px(narrow ? 8 : 24));
        problems_.update(ui.workspace);
        problems_.showTotals(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4));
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
    } else if (dock == Rules) {
        rules_.show(ui, sheets_);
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
