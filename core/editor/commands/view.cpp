#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"

namespace scarp {
namespace {

/// `flag(editor)` gives the bool to flip, for a const editor as well.
template <class Flag>
Command toggle(std::string_view id, std::string_view label, const std::vector<std::string_view>& keys,
               Flag flag, const char* (*whyDisabled)(const Editor&) = nullptr) {
    return {.id = id,
            .label = label,
            .keys = keys,
            .handler = Action{[flag](Editor& editor, const JsonReader&) { flag(editor) = !flag(editor); }},
            .whyDisabled = whyDisabled,
            .isOn = [flag](const Editor& editor) { return flag(editor); }};
}

Command zoom(std::string_view id, std::string_view label, const std::vector<std::string_view>& keys,
             double (*next)(double)) {
    return {
        .id = id, .label = label, .keys = keys, .handler = Action{[next](Editor& editor, const JsonReader&) {
                                                    editor.fitted = false;
                                                    editor.camera.zoomAt(editor.camera.screenCenter(),
                                                                         next(editor.camera.zoom));
                                                }}};
}

Command dock(std::string_view id, std::string_view label, std::string_view key, Dock panel) {
    return {.id = id,
            .label = label,
            .keys = {key},
            .handler = Action{[panel](Editor& editor, const JsonReader&) {
                editor.preferences.dock = editor.preferences.dock == panel ? Dock::Closed : panel;
            }},
            .isOn = [panel](const Editor& editor) { return editor.preferences.dock == panel; }};
}

void center(Editor& editor, const JsonReader& arguments) {
    const double zoom = arguments["zoom"].present()
                            ? arguments["zoom"].number({Camera::minZoom, Camera::maxZoom})
                            : editor.camera.zoom;
    if (const Point at = arguments["at"].point(anywhere); arguments.status()) {
        editor.camera.zoom = zoom;
        editor.fitted = false;
        editor.camera.centerOn(at);
    }
}

void toggleStress(Editor& editor, const JsonReader& /*arguments*/) {
    editor.stress = editor.stress ? std::nullopt : std::optional(Stress{editor.level()});
    editor.preferences.dock = Dock::Profiler;
}

} // namespace

std::vector<Command> viewCommands() {
    return {
        {.id = "view.fit",
         .label = "Fit the level",
         .keys = {"Home"},
         .handler = Action{[](Editor& editor, const JsonReader&) { editor.fitted = true; }}},
        zoom("view.actual", "Actual pixels", {"0"}, [](double) { return 1.0; }),
        zoom("view.zoomIn", "Zoom in", {"+", "="}, [](double now) { return now * 2; }),
        zoom("view.zoomOut", "Zoom out", {"-"}, [](double now) { return now / 2; }),
        toggle(
            "view.colliders", "Colliders", {"1"},
            [](auto& editor) -> auto& { return editor.overlays.colliders; }),
        toggle(
            "view.quadtree", "Quadtree", {"2"},
            [](auto& editor) -> auto& { return editor.overlays.quadtree; }),
        toggle(
            "view.chunks", "Chunks", {"3"}, [](auto& editor) -> auto& { return editor.overlays.chunks; }),
        toggle(
            "view.objects", "Objects", {"4"}, [](auto& editor) -> auto& { return editor.overlays.objects; }),
        toggle(
            "view.parallax", "Parallax", {"5"},
            [](auto& editor) -> auto& { return editor.overlays.parallax; }),
        toggle(
            "view.paint", "Paint and imported art", {"9"},
            [](auto& editor) -> auto& { return editor.overlays.paint; }),
        toggle(
            "view.grid", "Grid", {"Ctrl+G"}, [](auto& editor) -> auto& { return editor.overlays.grid; }),
        toggle(
            "view.snap", "Snap to the grid", {"Ctrl+Shift+G"},
            [](auto& editor) -> auto& { return editor.tools.snap; }),
        toggle(
            "view.hidePanels", "Hide the panels", {"Tab"},
            [](auto& editor) -> auto& { return editor.preferences.panelsHidden; }),
        toggle(
            "view.hints", "Hints on a new level", {},
            [](auto& editor) -> auto& { return editor.preferences.showsHints; }),
        {.id = "view.center",
         .label = "Centre the view",
         .parameters = {"at", "zoom"},
         .handler = Action{center}},
        dock("view.profiler", "Profiler", "F3", Dock::Profiler),
        dock("view.compare", "Compare colliders", "F4", Dock::Compare),
        dock("view.events", "Events", "F2", Dock::Events),
        dock("view.flatland", "Flatland", "F10", Dock::Flatland),
        dock("view.problems", "Problems", "Ctrl+Shift+M", Dock::Problems),
        toggle(
            "view.sight", "Line of sight", {"6"},
            [](auto& editor) -> auto& { return editor.overlays.sight; }),
        toggle(
            "view.distance", "Distance", {"7"},
            [](auto& editor) -> auto& { return editor.overlays.distance; }),
        toggle(
            "view.clearance", "Clearance", {"8"},
            [](auto& editor) -> auto& { return editor.overlays.clearance; }),
        toggle(
            "view.contacts", "Contacts", {}, [](auto& editor) -> auto& { return editor.overlays.contacts; },
            onlyInPlay),
        toggle(
            "view.normals", "Contact normals", {},
            [](auto& editor) -> auto& { return editor.overlays.normals; }, onlyInPlay),
        toggle(
            "view.bounds", "Bounding boxes", {}, [](auto& editor) -> auto& { return editor.overlays.bounds; },
            onlyInPlay),
        toggle(
            "view.velocities", "Velocities", {},
            [](auto& editor) -> auto& { return editor.overlays.velocities; }, onlyInPlay),
        toggle(
            "view.sleepers", "Sleeping bodies", {},
            [](auto& editor) -> auto& { return editor.overlays.sleepers; }, onlyInPlay),
        {.id = "help.palette", .label = "Command palette…", .keys = {"Ctrl+Shift+P"}},
        {.id = "help.keys", .label = "Keys", .keys = {"F1"}},
        {.id = "help.about", .label = "About Scarp"},
        toggle(
            "profiler.pause", "Pause", {}, [](auto& editor) -> auto& { return editor.recording.paused; }),
        {.id = "profiler.stress",
         .label = "Stress",
         .handler = Action{toggleStress},
         .whyDisabled = notInPlay,
         .isOn = [](const Editor& editor) { return editor.stress.has_value(); }},
    };
}

} // namespace scarp
