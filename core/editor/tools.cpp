#include "core/editor/tools.h"

#include "core/editor/command.h"
#include "core/io/json_fields.h"

namespace scarp {
namespace {

/// Centres an odd brush on a pixel and an even one on a corner, so that a dab is always the same shape.
Point snapped(Point at, double radius) {
    const double offset = radius - std::floor(radius);
    return toPoint(toPixel(at + Point{0.5 - offset, 0.5 - offset})) + Point{offset, offset};
}

Call strokeCall(const Editor& editor, const Gesture& gesture, std::span<const Point> points) {
    Json::Array list;
    for (const Point point : points) {
        list.push_back(toJson(point));
    }
    const Json::Object stroke = {{"points", std::move(list)}, {"radius", gesture.radius}};
    Call call = {gesture.erasing ? "erase" : "fill",
                 {{"layer", editor.activeLayer().id}, {"shape", Json::Object{{"stroke", stroke}}}}};
    if (!gesture.erasing) {
        call.arguments.push_back({"material", editor.activeMaterial().id});
    }
    return call;
}

void extendStroke(Editor& editor, Point at) {
    Gesture& gesture = *editor.tools.gesture;
    at = snapped(at, gesture.radius);
    if (gesture.points.empty() || at != gesture.points.back()) {
        const ScopedTimer timer(&editor.recording.current, Stage::Edit);
        gesture.points.push_back(at);
        const auto newest = std::span(gesture.points).last(std::min<std::size_t>(gesture.points.size(), 2));
        if (const Result<> applied = applyEdit(gesture.draft, strokeCall(editor, gesture, newest));
            !applied) {
            editor.notices.push_back({Notice::Kind::Failure, applied.error().message});
            editor.tools.gesture.reset();
        }
    }
}

} // namespace

void pressPointer(Editor& editor, Point at, bool secondary) {
    editor.tools.pointer = at;
    if (editor.tools.gesture) {
        return;
    }
    if (const Layer& layer = editor.activeLayer(); !layer.visible) {
        editor.notices.push_back(
            {Notice::Kind::Note, fmt::format("{} is hidden. Show it to draw on it.", layer.name)});
        return;
    }
    settle(editor);
    editor.stress.reset();
    editor.tools.gesture = {secondary || editor.tools.tool == Tool::Eraser, {}, editor.tools.brushSize / 2.0, editor.level()};
    extendStroke(editor, at);
}

void movePointer(Editor& editor, Point at) {
    editor.tools.pointer = at;
    if (editor.tools.gesture) {
        extendStroke(editor, at);
    }
}

void releasePointer(Editor& editor) {
    const std::optional<Gesture> gesture = std::exchange(editor.tools.gesture, std::nullopt);
    if (gesture && gesture->draft != editor.level()) {
        perform(editor, strokeCall(editor, *gesture, gesture->points));
    }
}

void sketchTool(const Editor& editor, Sketch& sketch) {
    const ToolState& tools = editor.tools;
    if (!tools.pointer) {
        return;
    }
    const double radius = tools.gesture ? tools.gesture->radius : tools.brushSize / 2.0;
    const Point center = snapped(*tools.pointer, radius);
    const double rim = radius + 1.5 / editor.camera.zoom;
    const bool erasing = tools.gesture && tools.gesture->erasing;
    sketch.loop(ellipsePoints(center, {rim, rim}), rgb(0x000000, 150), Sketch::Weight::Bold);
    sketch.loop(ellipsePoints(center, {radius, radius}), rgb(erasing ? 0xff8a7a : 0xffffff),
                Sketch::Weight::Bold);
}

} // namespace scarp
