#include "core/editor/commands/groups.h"

namespace scarp {
namespace {

/// `flag(editor)` gives the bool to flip, for a const editor as well.
template <class Flag>
Command toggle(std::string_view id, std::string_view label, std::vector<std::string_view> keys, Flag flag) {
    return {.id = id,
            .label = label,
            .keys = std::move(keys),
            .run = [flag](Editor& editor, const JsonReader&) { flag(editor) = !flag(editor); },
            .isOn = [flag](const Editor& editor) { return flag(editor); }};
}

Command zoom(std::string_view id, std::string_view label, std::vector<std::string_view> keys,
             double (*next)(double)) {
    return {
        .id = id, .label = label, .keys = std::move(keys), .run = [next](Editor& editor, const JsonReader&) {
            editor.fitted = false;
            editor.camera.zoomAt(editor.camera.screenCenter(), next(editor.camera.zoom));
        }};
}

Command dock(std::string_view id, std::string_view label, std::string_view key, Arrangement::Dock panel) {
    return {.id = id,
            .label = label,
            .keys = {key},
            .run = [panel](Editor& editor, const JsonReader&) {
                editor.arrangement.dock = editor.arrangement.dock == panel ? Arrangement::Dock::Closed : panel;
            },
            .isOn = [panel](const Editor& editor) { return editor.arrangement.dock == panel; }};
}

void toggleStress(Editor& editor, const JsonReader& /*arguments*/) {
    editor.stress = editor.stress ? std::nullopt : std::optional(Stress{editor.level()});
}

} // namespace

std::vector<Command> viewCommands() {
    return {
        {.id = "view.fit",
         .label = "Fit the level",
         .keys = {"Home"},
         .run = [](Editor& editor, const JsonReader&) { editor.fitted = true; }},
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
        dock("view.profiler", "Profiler", "F3", Arrangement::Dock::Profiler),
        dock("view.compare", "Compare colliders", "F4", Arrangement::Dock::Compare),
        {.id = "help.about", .label = "About Scarp"},
toggle(
            "profiler.pause", "Pause", {}, [](auto& editor) -> auto& { return editor.recording.paused; }),
        {.id = "profiler.stress",
         .label = "Stress",
         .run = toggleStress,
         .isOn = [](const Editor& editor) { return editor.stress.has_value(); }},
    };
}

} // namespace scarp
