#include "ui/panels/flatland/flatland_tracer.h"

#include "core/sdf/flatland/lit_sights.h"

namespace scarp {

void FlatlandTracer::update(Workspace& workspace, double now) {
    FlatlandOptions& options = workspace.tools.flatland;
    const OverlayOptions& overlays = workspace.view().overlays;
    const bool shown =
        (workspace.preferences.dock == Dock::Flatland && !workspace.preferences.panelsHidden) ||
        workspace.view().isInside();
    const std::optional<Viewpoint> view = shown ? viewpointOf(workspace) : std::nullopt;
    if (!view) {
        traced_.reset();
        options.animated = false;
    }
    if (!view && !overlays.sight && !overlays.distance && !overlays.clearance) {
        return;
    }
    const ScopedTimer timer(&workspace.profiler.current, Stage::Raymarch);
    const bool changed = syncScene(workspace, scene_);
    if (view && (changed || !traced_ || traced_->view != *view || tracedOnGpu_ != options.onGpu)) {
        traced_ = {*view, aim(scene_, *view), {}};
        Fan fan = traced_->start;
        march(workspace, fan);
        traced_->sights = sightsOf(scene_, *view, fan);
        lightSights(scene_, *view, traced_->sights);
    }
    if (view && options.animated && now >= nextStepAt_) {
        const int steps = traced_->sights[options.rayOf(view->lens.rays)].steps;
        options.stepsShown = options.stepsShown >= steps ? 0 : options.stepsShown + 1;
        nextStepAt_ = now + (options.stepsShown == steps ? 1 : std::min(0.3, 6.0 / (steps + 1)));
    }
}

void FlatlandTracer::march(Workspace& workspace, Fan& fan) {
    bool& onGpu = workspace.tools.flatland.onGpu;
    Result<> marched;
    if (onGpu && !gpu_) {
        marched = Raymarcher::create().map([&](Raymarcher marcher) { gpu_ = std::move(marcher); });
    }
    const double start = steadySeconds();
    if (onGpu && marched) {
        marched = gpu_->march(scene_, fan);
    }
    if (!marched) {
        workspace.notify("Flatland has gone over to the CPU: " + marched.error().message,
                         Notice::Kind::Failure);
        onGpu = false;
    }
    if (!onGpu) {
        scarp::march(scene_, fan);
    }
    seconds_ = steadySeconds() - start;
    tracedOnGpu_ = onGpu;
}

void FlatlandTracer::drawUnder(const Workspace& workspace, DrawList& drawList) {
    distances_.draw(scene_, workspace.view().overlays, workspace.tools.flatland.clearance,
                    workspace.view().camera, 500'000, drawList);
}

void FlatlandTracer::drawOver(const Workspace& workspace, DrawList& drawList) {
    const FlatlandOptions& options = workspace.tools.flatland;
    if (workspace.view().overlays.sight) {
        const std::optional<Viewpoint> view = viewpointOf(workspace);
        if (workspace.tools.pointer || view) {
            drawLineOfSight(scene_, workspace.tools.pointer ? *workspace.tools.pointer : view->at,
                            workspace.view().camera, drawList);
        }
    }
    if (traced_ && options.showsRays && !workspace.view().isInside()) {
        drawRays(scene_, *traced_, options, drawList);
    }
    if (traced_ && options.hovered) {
        drawSpot(*traced_, FlatlandOptions::rayAt(*options.hovered, traced_->view.lens.rays),
                 workspace.view().screenPixel(), drawList);
    }
}

} // namespace scarp
