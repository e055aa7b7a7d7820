#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"

#include <utility>

namespace scarp {
namespace {

/// `flag(editor)` gives the bool to flip, for a const editor as well.
template <class Flag>
Command toggle(std::string_view id, std::string_view label, const std::vector<std::string_view>& keys,
               Flag flag, const char* (*whyDisabled)(const Workspace&) = nullptr) {
    return {.id = id,
            .label = label,
            .keys = keys,
            .handler = Action{[flag](Workspace& workspace, const JsonReader&) {
                flag(workspace) = !flag(workspace);
            }},
            .whyDisabled = whyDisabled,
            .isOn = [flag](const Workspace& workspace) { return flag(workspace); }};
}

Command zoom(std::string_view id, std::string_view label, const std::vector<std::string_view>& keys,
             double (*next)(double)) {
    return {.id = id,
            .label = label,
            .keys = keys,
            .handler = Action{[next](Workspace& workspace, const JsonReader&) {
                workspace.view().fitted = false;
                workspace.view().camera.zoomAt(workspace.view().camera.screenCenter(),
                                               next(workspace.view().camera.zoom));
            }}};
}

Command dock(std::string_view id, std::string_view label, std::string_view key, Dock panel) {
    return {.id = id,
            .label = label,
            .keys = {key},
            .handler = Action{[panel](Workspace& workspace, const JsonReader&) {
                Preferences& preferences = workspace.preferences;
                const bool wasHidden = std::exchange(preferences.panelsHidden, false);
                preferences.dock = preferences.dock == panel && !wasHidden ? Dock::Closed : panel;
            }},
            .isOn = [panel](const Workspace& workspace) { return workspace.preferences.dock == panel; }};
}

void center(Workspace& workspace, const JsonReader& arguments) {
    const double zoom = arguments["zoom"].present()
                            ? arguments["zoom"].number({Camera::minZoom, Camera::maxZoom})
                            : workspace.view().camera.zoom;
    if (const Point at = arguments["at"].point(anywhere); arguments.status()) {
        workspace.view().camera.zoom = zoom;
        workspace.view().fitted = false;
        workspace.view().camera.centerOn(at);
    }
}

void toggleStress(Workspace& workspace, const JsonReader& /*arguments*/) {
    workspace.document.stress =
        workspace.document.stress ? std::nullopt : std::optional(Stress{workspace.level()});
    workspace.preferences.dock = Dock::Profiler;
}

} // namespace

std::vector<Command> viewCommands() {
    return {
        {.id = "view.fit",
         .label = "Fit the level",
         .keys = {"Home"},
         .handler = Action{[](Workspace& workspace, const JsonReader&) { workspace.view().fitted = true; }}},
        zoom("view.actual", "Actual pixels", {"0"}, [](double) { return 1.0; }),
        zoom("view.zoomIn", "Zoom in", {"+", "="}, [](double now) { return now * 2; }),
        zoom("view.zoomOut", "Zoom out", {"-"}, [](double now) { return now / 2; }),
        toggle(
            "view.colliders", "Colliders", {"1"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.colliders; }),
        toggle(
            "view.quadtree", "Quadtree", {"2"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.quadtree; }),
        toggle(
            "view.chunks", "Chunks", {"3"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.chunks; }),
        toggle(
            "view.objects", "Objects", {"4"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.objects; }),
        toggle(
            "view.labels", "All labels", {"Shift+L"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.labels; }),
        toggle(
            "view.arrows", "All arrows", {},
            [](auto& workspace) -> auto& { return workspace.view().overlays.arrows; }),
        toggle(
            "view.joints", "Joints", {},
            [](auto& workspace) -> auto& { return workspace.view().overlays.joints; }),
        toggle(
            "view.trail", "The last play's trail", {"Shift+T"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.trail; }),
        toggle(
            "view.jump", "Reach of a jump", {"Shift+J"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.jump; }),
        toggle(
            "view.parallax", "Parallax", {"5"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.parallax; }),
        toggle(
            "view.paint", "Paint and imported art", {"9"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.paint; }),
        toggle(
            "view.light", "Light", {"Ctrl+L"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.light; }),
        toggle(
            "view.grid", "Grid", {"Ctrl+G"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.grid; }),
        toggle(
            "view.snap", "Snap to the grid", {"Ctrl+Shift+G"},
            [](auto& workspace) -> auto& { return workspace.tools.snap; }),
        toggle(
            "view.hidePanels", "Hide the panels", {"Tab"},
            [](auto& workspace) -> auto& { return workspace.preferences.panelsHidden; }),
        toggle(
            "view.bothSidebars", "Panels on both sides", {},
            [](auto& workspace) -> auto& { return workspace.preferences.bothSidebars; }),
        toggle(
            "view.hints", "Hints on a new level", {},
            [](auto& workspace) -> auto& { return workspace.preferences.showsHints; }),
        {.id = "level.settings",
         .label = "Level settings",
         .keys = {"Ctrl+,"},
         .handler = Action{[](Workspace& workspace, const JsonReader&) {
             workspace.preferences.inspect(Inspected::Level);
             workspace.preferences.panelsHidden = false;
         }}},
        {.id = "view.center",
         .label = "Centre the view",
         .parameters = {"at", "zoom"},
         .handler = Action{center}},
        dock("view.profiler", "Profiler", "F3", Dock::Profiler),
        dock("view.compare", "Compare colliders", "F4", Dock::Compare),
        dock("view.events", "Events", "F2", Dock::Events),
        dock("view.flatland", "Flatland", "F10", Dock::Flatland),
        dock("view.problems", "Problems", "Ctrl+Shift+M", Dock::Problems),
        dock("view.rules", "Auto-tile rules", "Ctrl+Shift+R", Dock::Rules),
        toggle(
            "view.sight", "Line of sight", {"6"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.sight; }),
        toggle(
            "view.distance", "Distance", {"7"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.distance; }),
        toggle(
            "view.clearance", "Clearance", {"8"},
            [](auto& workspace) -> auto& { return workspace.view().overlays.clearance; }),
        toggle(
            "view.contacts", "Contacts", {},
            [](auto& workspace) -> auto& { return workspace.view().overlays.contacts; }, onlyInPlay),
        toggle(
            "view.normals", "Contact normals", {},
            [](auto& workspace) -> auto& { return workspace.view().overlays.normals; }, onlyInPlay),
        toggle(
            "view.bounds", "Bounding boxes", {},
            [](auto& workspace) -> auto& { return workspace.view().overlays.bounds; }, onlyInPlay),
        toggle(
            "view.velocities", "Velocities", {},
            [](auto& workspace) -> auto& { return workspace.view().overlays.velocities; }, onlyInPlay),
        toggle(
            "view.sleepers", "Sleeping bodies", {},
            [](auto& workspace) -> auto& { return workspace.view().overlays.sleepers; }, onlyInPlay),
        {.id = "help.palette", .label = "Command palette…", .keys = {"Ctrl+Shift+P"}},
        {.id = "help.keys", .label = "Keys…", .keys = {"F1"}},
        {.id = "help.about", .label = "About Scarp"},
        toggle(
            "profiler.pause", "Pause", {},
            [](auto& workspace) -> auto& { return workspace.profiler.paused; }),
        {.id = "profiler.stress",
         .label = "Stress",
         .handler = Action{toggleStress},
         .whyDisabled = notInPlay,
         .isOn = [](const Workspace& workspace) { return workspace.document.stress.has_value(); }},
    };
}

} // namespace scarp
