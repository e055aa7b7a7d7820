#include "ui/panels/flatland/flatland.h"

#include "core/editor/icons.h"
#include "core/editor/play/play_session.h"
#include "core/level/objects/references.h"
#include "ui/panels/viewport/captions.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

ImVec2 roundedPoint(double x, double y) {
    return {static_cast<float>(std::round(x)), static_cast<float>(std::round(y))};
}

std::string nameOfHit(const Level& level, const std::string& id) {
    const auto object = std::ranges::find(level.objects, id, &Object::id);
    if (object != level.objects.end()) {
        return (*object).name;
    }
    const auto layer = std::ranges::find(level.layers, id, &Layer::id);
    return layer != level.layers.end() ? layer->name : id;
}

void showStepControls(FlatlandOptions& options, int steps) {
    ImGui::SameLine();
    int shown = std::min(options.stepsShown, steps);
    ImGui::SetNextItemWidth(px(130));
    bool moved = ImGui::SliderInt("##step", &shown, 0, steps, fmt::format("Step %d of {}", steps).c_str(),
                                  ImGuiSliderFlags_AlwaysClamp);
    tooltip("Click the strip to choose the ray");
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::step, "The next step")) {
        shown = shown < steps ? shown + 1 : 0;
        moved = true;
    }
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::play, "Animate the steps", options.animated)) {
        options.animated = !options.animated;
    }
    if (moved) {
        options.stepsShown = shown;
        options.animated = false;
    }
}

} // namespace

void FlatlandPanel::showControls(Ui& ui, const FlatlandTracer& tracer) {
    FlatlandOptions& options = ui.tools.flatland;
    for (const bool gpu : {true, false}) {
        if (radioButton(gpu ? "GPU" : "CPU", options.onGpu == gpu)) {
            options.onGpu = gpu;
        }
        const std::string what =
            gpu ? fmt::format("Marches the rays in a compute shader, on {}.", rendererName())
                : "Marches the rays on the processor.";
        tooltip(tracer.traced() && options.onGpu == gpu
                    ? fmt::format("{} {} rays took {} of the processor's time.", what,
                                  tracer.traced()->sights.size(), formatSeconds(tracer.traced()->seconds))
                    : what);
        ImGui::SameLine();
    }
    ImGui::SetNextItemWidth(px(84));
    labelNextItem("The style of the view");
    editField(options.style);
    tooltip(
        "Depth makes near things tall. Steps shows each ray's work, from dark blue for 4 to white for 256.");
    ImGui::SameLine();
    checkbox("Rays", &options.showsRays);
    if (const auto& traced = tracer.traced(); options.showsRays && viewpointOf(ui.workspace)) {
        showStepControls(options, traced ? traced->sights[options.rayOf(traced->view.lens.rays)].steps : 0);
    }
    if (!options.showsRays) {
        options.animated = false;
    }
}

std::pair<float, float> FlatlandPanel::prepare(const TracedView& traced, StripStyle style, float top,
                                               float bottom) {
    constexpr int depthRows = 360;
    const bool deep = style == StripStyle::Depth;
    strip_.set(stripOf(traced.sights, traced.view.lens, style,
                       deep ? std::min(static_cast<int>(bottom - top) + 1, depthRows) : 1));
    const float height =
        deep ? bottom - top : std::min(px(static_cast<float>(traced.view.lens.stripHeight)), bottom - top);
    const float first = std::round((top + bottom - height) / 2);
    return {first, first + height};
}

void FlatlandPanel::show(Ui& ui, const FlatlandTracer& tracer) {
    if (!viewpointOf(ui.workspace)) {
        wrappedText(
            "A creature that lives in the plane sees the level as one line. A camera shows that line here.",
            theme::faint);
        if (primaryButton("Add a camera")) {
            Object camera = newObject(ObjectKind::Camera);
            const auto spawn =
                std::find_if(ui.level().objects.begin(), ui.level().objects.end(),
                             [](const Object& object) { return object.kind == ObjectKind::Spawn; });
            Point near = ui.workspace.view().camera.center();
            if (spawn != ui.level().objects.end()) { // beside it, where it does not hide the view
                near = (*spawn).center() + Point{boxOf((*spawn).shape).width + boxOf(camera.shape).width, 0};
            }
            camera.shape = movedBy(camera.shape, toPoint(toPixel(freePlaceNear(ui.workspace, near))));
            Level scratch = ui.level();
            ui.selectedObjects = {takeObjectId(scratch, nameOf(camera.kind))}; // the one that it will get
            ui.calls.push_back(
                {"object.add",
                 {{"kind", toJson(camera.kind)}, {"name", "Camera"}, {"shape", toJson(camera.shape)}}});
            ui.triggers.emplace_back("tool.arrange");
        }
        return;
    }
    FlatlandOptions& options = ui.tools.flatland;
    ImGui::InvisibleButton("strip", {std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                                     std::max(ImGui::GetContentRegionAvail().y, 1.0F)});
    options.showsRays = options.showsRays || ImGui::IsItemActive();
    if (!tracer.traced()) {
        return; // the first view is on its way
    }
    const TracedView& traced = *tracer.traced();
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto [top, bottom] = prepare(traced, options.style, from.y, to.y);
    list.AddRectFilled(from, to, theme::packed(traced.view.lens.surround));
    strip_.drawOver(list, {from.x, top}, {to.x, bottom});

    if (traced.sights.front().distance == 0.0) {
        textOnItem(px(12),
                   fmt::format("The camera is inside {}.", nameOfHit(ui.level(), traced.sights.front().hit)));
    }
    const Projection projection(traced.view.lens, options.style);
    const auto mark = [&](double share, Color color) {
        const double x = from.x + projection.placeOf(share) * (to.x - from.x);
        list.AddLine(roundedPoint(x, from.y), roundedPoint(x, to.y), theme::packed(color));
    };
    if (options.showsRays) {
        mark(options.selected, rgb(0xffffff, 140));
    }
    if (ImGui::IsItemHovered()) {
        options.hovered = projection.shareAt((ImGui::GetMousePos().x - from.x) / (to.x - from.x));
        mark(*options.hovered, theme::accent);
        const Sight& sight = traced.sights[FlatlandOptions::rayAt(*options.hovered, traced.view.lens.rays)];
        tooltip(sight.distance ? fmt::format("{}, {:.1f} px away, in {} steps",
                                             nameOfHit(ui.level(), sight.hit), *sight.distance, sight.steps)
                               : fmt::format("Nothing, in {} steps", sight.steps));
        if (ImGui::IsItemActive()) {
            options.selected = *options.hovered;
        }
    }
}

ScreenRect FlatlandPanel::showInside(Ui& ui, const FlatlandTracer& tracer, ScreenRect room) {
    const ScreenRect map = {room.right - room.width() / 4, room.bottom - room.height() * 3 / 10, room.right,
                            room.bottom};
    const FlatlandOptions& options = ui.tools.flatland;
    const ImVec2 from = roundedPoint(room.left, room.top);
    const ImVec2 to = roundedPoint(room.right, room.bottom);
    const auto [top, bottom] =
        tracer.traced() ? prepare(*tracer.traced(),
                                  options.style == StripStyle::Depth ? StripStyle::Depth : StripStyle::Plain,
                                  from.y, to.y)
                        : std::pair(0.0F, 0.0F);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (const ScreenRect part :
         {ScreenRect{room.left, room.top, map.left, room.bottom},
          ScreenRect{map.left, room.top, room.right, options.map ? map.top : room.bottom}}) {
        list.PushClipRect(roundedPoint(part.left, part.top), roundedPoint(part.right, part.bottom));
        list.AddRectFilled(
            from, to, theme::packed(tracer.traced() ? tracer.traced()->view.lens.surround : theme::backdrop));
        if (tracer.traced()) {
            strip_.drawOver(list, {from.x, top}, {to.x, bottom});
        }
        list.PopClipRect();
    }
    if (options.map) {
        list.AddRect(roundedPoint(map.left, map.top), {to.x + 1, to.y + 1}, theme::packed(theme::hovered));
    }
    list.AddCircleFilled({(from.x + to.x) / 2, (from.y + to.y) / 2}, px(2),
                         theme::packed(rgb(0xffffff, 200)));
    caption({from.x + px(22), to.y - px(34)}, 0,
            fmt::format(
                "{} {} {} {} walk  ·  Mouse or arrows turn  ·  Click digs  ·  M map  ·  V view  ·  Esc stops",
                keyOf(ui.workspace, "walk.up"), keyOf(ui.workspace, "walk.left"),
                keyOf(ui.workspace, "walk.down"), keyOf(ui.workspace, "walk.right")));
    return map;
}

} // namespace scarp
