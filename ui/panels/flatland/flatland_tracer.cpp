#include "ui/panels/flatland/flatland_tracer.h"

#include "core/editor/play/play_session.h"

namespace scarp {

void FlatlandTracer::update(Editor& editor, double now) {
    FlatlandOptions& options = editor.tools.flatland;
    const OverlayOptions& overlays = editor.overlays;
    const bool shown = (editor.preferences.dock == Dock::Flatland && !editor.preferences.panelsHidden) ||
                       (editor.play && editor.play->heading);
    const std::optional<Viewpoint> view = shown ? viewpointOf(editor) : std::nullopt;
    if (!view) {
        look_.reset();
        options.animated = false;
    }
    if (!view && !overlays.sight && !overlays.distance && !overlays.clearance) {
        return;
    }
    const ScopedTimer timer(&editor.recording.current, Stage::Raymarch);
    const bool changed = editor.play || scene_.level != editor.shownLevel() || scene_.isInPlay();
    if (changed) {
        syncScene(editor, scene_);
    }
    if (view && (changed || !look_ || look_->view != *view || lookedOnGpu_ != options.onGpu)) {
        look_ = {*view, aim(scene_, *view), {}};
        Fan fan = look_->start;
        march(editor, fan);
        look_->sights = sightsOf(scene_, *view, fan);
    }
    if (view && options.animated && now >= nextStepAt_) {
        const int steps = look_->sights[options.rayOf(view->lens.rays)].steps;
        options.stepsShown = options.stepsShown >= steps ? 0 : options.stepsShown + 1;
        nextStepAt_ = now + (options.stepsShown == steps ? 1 : std::min(0.3, 6.0 / (steps + 1)));
    }
}

void FlatlandTracer::march(Editor& editor, Fan& fan) {
    bool& onGpu = editor.tools.flatland.onGpu;
    Result<> marched;
    if (onGpu && !gpu_) {
        marched = Raymarcher::create().map([&](Raymarcher marcher) { gpu_ = std::move(marcher); });
    }
    const double start = steadySeconds();
    if (onGpu && marched) {
        marched = gpu_->march(scene_, fan);
    }
    if (!marched) {
        editor.notify("Flatland has gone over to the CPU: " + marched.error().message, Notice::Kind::Failure);
        onGpu = false;
    }
    if (!onGpu) {
        scarp::march(scene_, fan);
    }
    seconds_ = steadySeconds() - start;
    lookedOnGpu_ = onGpu;
}

void FlatlandTracer::drawUnder(const Editor& editor, DrawList& drawList) {
    distances_.draw(scene_, editor.overlays, editor.tools.flatland.clearance, editor.camera, 500'000,
                    drawList);
}

void FlatlandTracer::drawOver(const Editor& editor, DrawList& drawList) {
    const FlatlandOptions& options = editor.tools.flatland;
    if (editor.overlays.sight) {
        const std::optional<Viewpoint> view = viewpointOf(editor);
        if (editor.tools.pointer || view) {
            drawLineOfSight(scene_, editor.tools.pointer ? *editor.tools.pointer : view->at, editor.camera,
                            drawList);
        }
    }
    if (look_ && options.showsRays && (!editor.play || !editor.play->heading)) {
        drawRays(scene_, *look_, options, drawList);
    }
    if (look_ && options.hovered) {
        drawSpot(*look_, FlatlandOptions::rayAt(*options.hovered, look_->view.lens.rays),
                 editor.screenPixel(), drawList);
    }
}

} // namespace scarp
